// Prints, as JSON, what a compiler knows of C types and functions.
#include <cstdio>
#include <type_traits>

// Zero for void, functions and incomplete types.
template <class T, class = void> struct Layout {
    static constexpr std::size_t size = 0, align = 0;
};
template <class T>
struct Layout<T, std::enable_if_t<std::is_object_v<T>, std::void_t<decltype(sizeof(T))>>> {
    static constexpr std::size_t size = sizeof(T), align = alignof(T);
};

template <class T> void print_shape() {
    const char *kind = std::is_pointer_v<T> ? "pointer" : std::is_floating_point_v<T> ? "float" : "other";
    std::size_t pointee = std::is_pointer_v<T> ? Layout<std::remove_pointer_t<T>>::size : 0;
    std::printf(R"({"kind": "%s", "size": %zu, "align": %zu, "pointee": %zu})", kind,
                Layout<T>::size, Layout<T>::align, pointee);
}

// It takes the function's type alone, so that no library need be linked.
template <class Returned, class... Parameters> void print_signature(Returned (*)(Parameters...)) {
    std::printf(R"({"returned": )");
    print_shape<Returned>();
    std::printf(R"(, "parameters": [)");
    [[maybe_unused]] const char *separator = "";
    ((std::printf("%s", separator), print_shape<Parameters>(), separator = ", "), ...);
    std::printf("]}");
}
