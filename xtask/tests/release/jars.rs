//! The workflow's `publish-jars`, with real signatures and a stand-in for curl.

use std::{
    env, fs,
    process::{Command, Output},
};

use cupola_testkit::{Machine, assert_mentions};

const SCRIPT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../.github/scripts/publish-jars");
const ENDS: [&str; 4] = [".pom", ".jar", "-sources.jar", "-javadoc.jar"];

/// Answers with the files `published` and `state`, and unpacks an upload into `uploaded`.
const CURL: &str = r#"#!/bin/sh
[ "$(cat)" = "Authorization: Bearer dXNlcjp3b3Jk" ] || exit 22
for word; do case $word in bundle=@*) python3 -m zipfile -e "${word#*@}" uploaded ;; esac; done
case $word in
*/published\?namespace=io.github.cupola-rs\&name=cupola\&version=1.2.3) cat published ;;
*/upload\?*) echo 77 ;;
*/status\?id=77) echo "{\"deploymentState\": \"$(cat state)\"}" ;;
*) exit 22 ;;
esac
"#;

/// Runs gpg on the folder's own keys, and leaves no agent behind.
fn gpg(folder: &Machine, arguments: &str) -> String {
    let script = format!(
        "trap 'gpgconf --kill gpg-agent' EXIT
         gpg --batch --pinentry-mode loopback --passphrase secret {arguments}"
    );
    let mut sh = Command::new("sh");
    sh.current_dir(folder.path("")).env("GNUPGHOME", folder.path(""));
    let output = sh.args(["-c", &script]).output().unwrap();
    assert!(output.status.success(), "run `apt-get install gnupg` if it is missing: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn signs_and_uploads_only_what_is_not_yet_published() {
    let folder = Machine::new();
    folder.write("bin/curl", CURL);
    folder.set_mode("bin/curl", 0o755);
    for end in ENDS {
        folder.write(&format!("out/cupola-1.2.3{end}"), "abc");
    }
    gpg(&folder, "--quick-generate-key Test ed25519");
    let key = gpg(&folder, "--armor --export-secret-keys");
    let publish = |published: &str, state: &str| -> Output {
        folder.write("published", format!("{{\"published\": {published}}}"));
        folder.write("state", state);
        let mut script = Command::new(SCRIPT);
        script.current_dir(folder.path("")).arg("out").envs([
            ("PATH", &*format!("{}:{}", folder.path("bin"), env::var("PATH").unwrap())),
            ("MAVEN_CENTRAL_URL", "stand-in"),
            ("MAVEN_CENTRAL_USERNAME", "user"),
            ("MAVEN_CENTRAL_PASSWORD", "word"),
            ("MAVEN_SIGNING_KEY", &key),
            ("MAVEN_SIGNING_PASSPHRASE", "secret"),
        ]);
        script.output().unwrap()
    };
    let assert_fails = |output: Output, cause| {
        assert_eq!(output.status.code(), Some(1));
        assert_mentions(String::from_utf8_lossy(&output.stderr), &[cause]);
    };

    assert!(publish("true", "FAILED").status.success());
    assert_fails(publish("null", "PUBLISHED"), "cannot tell whether 1.2.3 is published");
    assert!(!fs::exists(folder.path("uploaded")).unwrap());

    assert_fails(publish("false", "FAILED"), "1.2.3 was refused");
    assert!(publish("false", "PUBLISHED").status.success());
    for end in ENDS {
        let file = format!("uploaded/io/github/cupola-rs/cupola/1.2.3/cupola-1.2.3{end}");
        gpg(&folder, &format!("--verify {file}.asc {file}"));
        let sum = |kind| fs::read_to_string(folder.path(&format!("{file}.{kind}"))).unwrap();
        assert_eq!(sum("md5"), "900150983cd24fb0d6963f7d28e17f72\n");
        assert_eq!(sum("sha1"), "a9993e364706816aba3e25717850c26c9cd0d89d\n");
    }
}
