//! Downloaded and unpacked packages. Nothing gets its final name until it is whole and checked.

use std::{
    fs::{self, File},
    io::{self, BufReader, Read, Seek},
    path::{self, Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use sha2::{Digest, Sha256};
use ureq::http::StatusCode;
use zip::ZipArchive;

use super::{
    conda::{self, Package},
    index::Index,
    lock_file::Wheel,
    programs::{PIP, PYTHON, output_of, text_of},
};

pub(super) struct Cache {
    folder: PathBuf,
    index: Index,
    /// Its lock keeps other runs out, and ends with the process.
    _turn: File,
}

impl Cache {
    pub(super) fn open(folder: Option<PathBuf>, index: Index) -> Result<Self> {
        let folder = folder.or_else(|| Some(dirs::cache_dir()?.join("cupola-matrix")));
        let folder =
            path::absolute(folder.context("this user has no cache folder; pass --cache")?)?;
        let turn = fs::create_dir_all(&folder)
            .and_then(|()| File::create(folder.join("in-use")))
            .with_context(|| format!("opening the cache {}", folder.display()))?;
        if turn.try_lock().is_err() {
            eprintln!("waiting for another run to leave {}", folder.display());
            turn.lock()?;
        }
        Ok(Self { folder, index, _turn: turn })
    }

    /// The folder that holds this wheel alone.
    pub(super) fn folder_of(&self, wheel: &Wheel) -> PathBuf {
        self.folder.join("wheels").join(&wheel.sha256)
    }

    pub(super) fn needs_pip_for(&self, wheel: &Wheel) -> bool {
        self.index.address().is_none() && !self.folder_of(wheel).join(&wheel.file).exists()
    }

    /// The wheel's path, once its sum is right.
    pub(super) fn wheel(&self, wheel: &Wheel) -> Result<PathBuf> {
        let folder = self.folder_of(wheel);
        let path = folder.join(&wheel.file);
        if let Ok(file) = File::open(&path) {
            match verify(wheel, file) {
                Ok(()) => return Ok(path),
                Err(error) => eprintln!("{error}; replacing the cached copy"),
            }
        }
        fs::create_dir_all(folder)?;
        self.download(wheel, &path).with_context(|| format!("downloading {}", wheel.file))?;
        Ok(path)
    }

    /// A folder with the wheels' files, laid out as pip would.
    pub(super) fn unpacked(&self, name: &str, wheels: &[&Wheel]) -> Result<PathBuf> {
        let paths = wheels.iter().map(|wheel| self.wheel(wheel)).collect::<Result<Vec<_>>>()?;
        let sums = wheels.iter().map(|wheel| wheel.sha256.as_str());
        self.made_once(&format!("toolkits/{name}"), sums, |folder| {
            fs::create_dir(folder)?;
            for (wheel, path) in wheels.iter().zip(paths) {
                eprintln!("unpacking {}", wheel.file);
                let unpack =
                    || ZipArchive::new(BufReader::new(File::open(&path)?))?.extract(folder);
                unpack().with_context(|| format!("unpacking {}", wheel.file))?;
            }
            Ok(())
        })
    }

    /// A conda environment of an old system's packages, or of its Java.
    pub(super) fn userland(&self, packages: &[Package]) -> Result<PathBuf> {
        let sums = packages.iter().map(|package| package.sha256.as_str());
        self.made_once("systems/userland", sums, |folder| {
            let names: Vec<_> = packages.iter().map(|package| package.name.as_str()).collect();
            eprintln!("installing {}", names.join(", "));
            conda::install(packages, folder)
        })
    }

    /// A folder of the wheels that pip picks for these requirements, on this machine's Python.
    pub(super) fn python_wheels(&self, requirements: &[&str]) -> Result<PathBuf> {
        let python = text_of(PYTHON.command().arg("-VV"))?;
        self.made_once("python/wheels", requirements.iter().copied().chain([&*python]), |folder| {
            eprintln!("downloading {}", requirements.join(", "));
            let mut pip = PIP.command();
            pip.envs(self.index.address().map(|address| ("PIP_INDEX_URL", address)));
            pip.args(["download", "--only-binary=:all:", "--dest"]).arg(folder);
            output_of(pip.args(requirements)).map(drop)
        })
    }

    /// A folder that is named by the `sums` of what `make` puts into it.
    fn made_once<'a>(
        &self,
        name: &str,
        sums: impl Iterator<Item = &'a str>,
        make: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<PathBuf> {
        let key = &sha256(String::from_iter(sums).as_bytes())?[..12];
        let folder = self.folder.join(format!("{name}-{key}"));
        if folder.is_dir() {
            return Ok(folder);
        }
        let partial = folder.with_added_extension("part");
        if partial.exists() {
            fs::remove_dir_all(&partial)?;
        }
        fs::create_dir_all(folder.with_file_name(""))?;
        make(&partial)?;
        fs::rename(partial, &folder)?;
        Ok(folder)
    }

    fn download(&self, wheel: &Wheel, path: &Path) -> Result<()> {
        let partial = path.with_added_extension("part");
        let is_resumed = self.complete(wheel, &partial)?;
        if let Err(error) = verify(wheel, File::open(&partial)?) {
            fs::remove_file(&partial)?;
            // What an earlier run left may be the damaged part.
            return if is_resumed { self.download(wheel, path) } else { Err(error) };
        }
        Ok(fs::rename(partial, path)?)
    }

    /// Downloads what `partial` lacks, and tells whether any of it was kept.
    fn complete(&self, wheel: &Wheel, partial: &Path) -> Result<bool> {
        let mut file = File::options().create(true).write(true).truncate(false).open(partial)?;
        let present = file.metadata()?.len();
        let response = self.index.open(wheel, present)?;
        let kept = if response.status() == StatusCode::PARTIAL_CONTENT { present } else { 0 };
        file.set_len(kept)?;
        file.seek(io::SeekFrom::End(0))?;

        let left = response.body().content_length().unwrap_or(0);
        let verb = if kept > 0 { "resuming" } else { "downloading" };
        eprintln!("{verb} {} ({:.1} MB)", wheel.file, left as f64 / 1e6);
        let style = ProgressStyle::with_template("{wide_bar} {bytes}/{total_bytes} {eta}")?;
        let bar = ProgressBar::new(left).with_style(style);
        let copied = io::copy(&mut bar.wrap_read(response.into_body().into_reader()), &mut file);
        bar.finish_and_clear();
        copied.context("it stopped part of the way; run the command again to resume")?;
        Ok(kept > 0)
    }
}

pub(super) fn verify(wheel: &Wheel, contents: impl Read) -> Result<()> {
    let found = sha256(contents)?;
    ensure!(found == wheel.sha256, "{} has sha256 {found}, not {}", wheel.file, wheel.sha256);
    Ok(())
}

pub(super) fn sha256(mut contents: impl Read) -> io::Result<String> {
    let (mut hasher, mut buffer) = (Sha256::new(), vec![0; 1 << 16]);
    loop {
        match contents.read(&mut buffer)? {
            0 => return Ok(hasher.finalize().iter().map(|byte| format!("{byte:02x}")).collect()),
            count => hasher.update(&buffer[..count]),
        }
    }
}
