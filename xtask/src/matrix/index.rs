//! A Python package index, through its simple API in either JSON or HTML.

use std::{cell::OnceCell, collections::HashMap, fs, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use iri_string::types::{UriReferenceStr, UriStr};
use serde::Deserialize;
use ureq::{
    Agent, Body, Proxy, ResponseExt,
    http::{Response, StatusCode},
    tls::{PemItem, RootCerts, TlsConfig, parse_pem},
};

use super::{lock_file::Wheel, pip::Settings};

const JSON: &str = "application/vnd.pypi.simple.v1+json";
/// A mirror may get a whole wheel itself before it answers.
const PATIENCE: Duration = Duration::from_secs(300);

/// It connects on first use, so a full cache needs neither pip nor a network.
pub(super) struct Index {
    address: Option<String>,
    client: OnceCell<Client>,
}

struct Client {
    agent: Agent,
    indexes: Vec<String>,
}

/// One file of a package.
pub(super) struct Link {
    pub file: String,
    pub sha256: Option<String>,
    address: String,
}

impl Index {
    /// With no address, it is the index that pip uses.
    pub(super) fn new(address: Option<String>) -> Self {
        Self { address, client: OnceCell::new() }
    }

    pub(super) fn address(&self) -> Option<&str> {
        self.address.as_deref()
    }

    pub(super) fn links(&self, package: &str) -> Result<Vec<Link>> {
        let client = self.client()?;
        let mut links = Vec::new();
        for index in &client.indexes {
            let listing = client.listing(&format!("{}/{package}/", index.trim_end_matches('/')));
            links.extend(listing.with_context(|| format!("asking the index for {package}"))?);
        }
        Ok(links)
    }

    /// Asks for the wheel from `offset` on. Unless the status is 206, all of it comes.
    pub(super) fn open(&self, wheel: &Wheel, offset: u64) -> Result<Response<Body>> {
        let link = self.links(&wheel.name)?.into_iter().find(|link| link.file == wheel.file);
        let link = link.context("the index does not have it")?;
        let get = || self.client().map(|client| client.agent.get(&link.address));
        if offset > 0 {
            let response = get()?.header("Range", format!("bytes={offset}-")).call()?;
            if response.status() != StatusCode::RANGE_NOT_SATISFIABLE {
                return successful(response);
            }
        }
        successful(get()?.call()?)
    }

    fn client(&self) -> Result<&Client> {
        if let Some(client) = self.client.get() {
            return Ok(client);
        }
        let client = Client::new(match &self.address {
            Some(address) => Settings { indexes: vec![address.clone()], ..Settings::default() },
            None => Settings::ask()?,
        })?;
        Ok(self.client.get_or_init(|| client))
    }
}

impl Client {
    fn new(Settings { indexes, cert, proxy }: Settings) -> Result<Self> {
        // No message shows an address, as it may hold a password.
        let is_http =
            |index: &String| index.starts_with("http://") || index.starts_with("https://");
        ensure!(indexes.iter().all(is_http), "an index's address must start with http(s)://");
        // This fails only if it has been done.
        #[allow(deprecated, reason = "public downloads need no post-quantum key exchange")]
        let _ = rustls::crypto::ring::default_provider().install_default();
        let mut config = Agent::config_builder()
            .http_status_as_error(false)
            .timeout_connect(Some(PATIENCE))
            .timeout_per_read(Some(PATIENCE));
        if let Some(path) = cert {
            let pem = fs::read(&path).with_context(|| format!("pip's cert {}", path.display()))?;
            let roots = parse_pem(&pem).filter_map(|item| match item {
                Ok(PemItem::Certificate(root)) => Some(root),
                _ => None,
            });
            let roots = RootCerts::new_with_certs(&roots.collect::<Vec<_>>());
            config = config.tls_config(TlsConfig::builder().root_certs(roots).build());
        }
        if let Some(proxy) = proxy {
            config = config.proxy(Some(Proxy::new(&proxy).context("pip's proxy")?));
        }
        Ok(Self { agent: config.build().into(), indexes })
    }

    fn listing(&self, address: &str) -> Result<Vec<Link>> {
        let accepted = format!("{JSON}, text/html;q=0.1");
        let response = self.agent.get(address).header("Accept", accepted).call()?;
        if response.status() == StatusCode::NOT_FOUND {
            return Ok(Vec::new());
        }
        let mut response = successful(response)?;
        let base = response.get_uri().to_string();
        let text = response.body_mut().read_to_string()?;
        let is_json = response.body().mime_type() == Some(JSON);
        let mut links = if is_json { from_json(&text) } else { from_html(&text) }?;
        let base = UriStr::new(&base)?.to_absolute();
        for link in &mut links {
            // A malformed address is an error only if that file is asked for.
            if let Ok(reference) = UriReferenceStr::new(&link.address) {
                link.address = reference.resolve_against(base).to_string();
            }
        }
        Ok(links)
    }
}

fn successful(response: Response<Body>) -> Result<Response<Body>> {
    match response.status() {
        status if status.is_success() => Ok(response),
        status => bail!("the server answered {status}"),
    }
}

fn from_json(text: &str) -> Result<Vec<Link>> {
    #[derive(Deserialize)]
    struct Page {
        files: Vec<File>,
    }
    #[derive(Deserialize)]
    struct File {
        filename: String,
        url: String,
        hashes: HashMap<String, String>,
    }

    let link = |mut file: File| Link {
        file: file.filename,
        sha256: file.hashes.remove("sha256"),
        address: file.url,
    };
    Ok(serde_json::from_str::<Page>(text)?.files.into_iter().map(link).collect())
}

fn from_html(text: &str) -> Result<Vec<Link>> {
    let page = tl::parse(text, tl::ParserOptions::default())?;
    let link = |tag: &tl::HTMLTag| {
        let href = tag.attributes().get("href")??.as_utf8_str().replace("&amp;", "&");
        let (address, fragment) = href.split_once('#').unwrap_or((&href, ""));
        Some(Link {
            file: tag.inner_text(page.parser()).trim().into(),
            sha256: fragment.strip_prefix("sha256=").map(String::from),
            address: address.into(),
        })
    };
    let tags = page.nodes().iter().filter_map(tl::Node::as_tag);
    Ok(tags.filter(|tag| tag.name() == "a").filter_map(link).collect())
}
