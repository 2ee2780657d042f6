# Turns the manual's Java into a class. A line that prints, with the text in a comment, becomes an
# assertion. A block that compiles a kernel needs a GPU.
/^```java$/ { inside = 1; block = ""; next }
inside && /^```$/ {
    inside = 0
    place = block ~ /Kernel\.compile/ ? "onGpu" : "anywhere"
    code[place] = code[place] "{\n" block "}\n"
}
!inside { next }
/^import / { imports = imports $0 "\n"; next }
/System\.out\.println\(.*\); +\/\/ / {
    expected = $0
    sub(/.*\); +\/\/ /, "", expected)
    sub(/\); +\/\/ .*/, "));")
    sub(/System\.out\.println\(/, "org.junit.Assert.assertEquals(\"" expected "\", String.valueOf(")
}
{ block = block $0 "\n" }
END {
    print imports "final class Manual {\nstatic Device device;\nstatic Stream stream;"
    for (place in code) print "static void " place "() {\n" code[place] "}"
    print "}"
}
