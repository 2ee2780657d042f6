//! The machine's JDK, which must compile for Java 8.

use std::{env, fs, path::PathBuf, process::Command};

use anyhow::{Context, Result, anyhow, ensure};

use crate::matrix::programs::output_of;

/// Each would add to the tools' arguments.
const IGNORED: [&str; 4] = ["CLASSPATH", "JAVA_TOOL_OPTIONS", "JDK_JAVAC_OPTIONS", "_JAVA_OPTIONS"];

pub(in crate::matrix::build) struct Jdk {
    /// Without one, its tools are on the `PATH`.
    home: Option<PathBuf>,
    /// Such as `1.8.0_472` or `17.0.2`.
    pub version: String,
}

impl Jdk {
    /// The one that `JAVA_HOME` names, or else the one on the `PATH`. An error says what to install.
    pub(in crate::matrix::build) fn find() -> Result<Self> {
        let home = env::var_os("JAVA_HOME").filter(|home| !home.is_empty());
        // The tools run in other folders.
        let home = home.map(std::path::absolute).transpose()?;
        let (place, remedy) = match &home {
            Some(home) => (format!("in JAVA_HOME ({})", home.display()), "and unset JAVA_HOME"),
            None => ("on the PATH".to_owned(), "or set JAVA_HOME"),
        };
        Self::open(home).map_err(|error| {
            anyhow!(
                "the jars need a JDK, and there is no usable one {place}: run `apt-get install \
                 default-jdk-headless` {remedy} ({})",
                format!("{error:#}").replace('\n', ": ")
            )
        })
    }

    fn open(home: Option<PathBuf>) -> Result<Self> {
        let mut jdk = Self { home, version: String::new() };
        let answer = jdk.tool("javac").arg("-version").output().context("it has no javac")?;
        // JDK 8 answers on stderr.
        let answer = String::from_utf8_lossy(&[answer.stdout, answer.stderr].concat()).into_owned();
        let version = answer.lines().find_map(|line| line.strip_prefix("javac "));
        jdk.version = version.with_context(|| format!("javac says {:?}", answer.trim()))?.into();
        jdk.compile_a_class()
            .with_context(|| format!("javac {} cannot compile for Java 8", jdk.version))?;
        for name in ["jar", "javadoc"] {
            output_of(jdk.tool(name).arg("-J-version"))?;
        }
        Ok(jdk)
    }

    fn compile_a_class(&self) -> Result<()> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("Trial.java"), "class Trial {}")?;
        output_of(self.javac().current_dir(&folder).arg("Trial.java"))?;
        let class = fs::read(folder.path().join("Trial.class"))?;
        ensure!(class.get(6..8) == Some(&[0, 52]), "its classes are of another version");
        Ok(())
    }

    /// One of its tools, whose output does not depend on the user's language or time zone.
    pub(super) fn tool(&self, name: &str) -> Command {
        let folder = self.home.as_ref().map(|home| home.join("bin")).unwrap_or_default();
        let mut command = Command::new(folder.join(name));
        for variable in IGNORED {
            command.env_remove(variable);
        }
        command.args(["-J-Duser.language=en", "-J-Duser.country=US", "-J-Duser.timezone=UTC"]);
        command
    }

    pub(super) fn javac(&self) -> Command {
        let mut javac = self.for_java_8("javac");
        javac.args(["-Xlint:all,-options", "-Werror"]);
        javac
    }

    pub(super) fn javadoc(&self) -> Command {
        let mut javadoc = self.for_java_8("javadoc");
        javadoc.args(["-Xdoclint:all,-missing", "-quiet", "-notimestamp"]);
        javadoc.args(["-docencoding", "UTF-8", "-charset", "UTF-8"]);
        javadoc
    }

    /// JDK 8 has no `--release`, and needs none: it targets what `-source` says.
    fn for_java_8(&self, name: &str) -> Command {
        let option = if self.version.starts_with("1.") { "-source" } else { "--release" };
        let mut command = self.tool(name);
        command.args([option, "8", "-encoding", "UTF-8"]);
        command
    }
}
