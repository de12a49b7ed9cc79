//! Answers the browser.
//!
//! It listens on loopback, and looks requests up in the rendered site, which is
//! in memory: no request ever becomes a path on disk.

use std::io::{Cursor, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use anyhow::{Context, Result, anyhow};
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Method, Request};

use crate::fault::Fault;
use crate::site::Site;

type Response = tiny_http::Response<Cursor<Vec<u8>>>;

#[derive(Clone)]
pub struct Server {
    address: SocketAddr,
    /// The last good site, or why there has been none yet.
    site: Arc<Mutex<Result<Site, String>>>,
}

impl Server {
    pub fn start(port: u16) -> Result<Self> {
        let listener = listen(port)?;
        let site =
            Err("The book is being built. Reload in a moment.".to_owned());
        let server = Self {
            address: listener.local_addr()?,
            site: Arc::new(Mutex::new(site)),
        };
        let http = tiny_http::Server::from_listener(listener, None)
            .map_err(|error| anyhow!("cannot start the server: {error}"))?;
        let answerer = server.clone();
        thread::spawn(move || {
            for request in http.incoming_requests() {
                let response = answerer.answer(&request);
                // One slow download must not hold up the rest, and a browser
                // that hangs up is nobody's error.
                thread::spawn(move || _ = request.respond(response));
            }
        });
        Ok(server)
    }

    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    pub fn publish(&self, site: Site) {
        *self.site() = Ok(site);
    }

    /// Tells visitors of an error, unless there is an earlier book to show.
    pub fn explain(&self, error: &anyhow::Error) {
        if let Err(reason) = &mut *self.site() {
            *reason = format!("The book cannot be built: {error:#}");
        }
    }

    fn site(&self) -> MutexGuard<'_, Result<Site, String>> {
        self.site.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn answer(&self, request: &Request) -> Response {
        let response = match (request.method(), &*self.site()) {
            (Method::Get | Method::Head, Ok(site)) => file(site, request.url()),
            (Method::Get | Method::Head, Err(reason)) => notice(503, reason),
            _ => notice(405, "The book can only be read.")
                .with_header(header("Allow", "GET, HEAD")),
        };
        response.with_header(header("Cache-Control", "no-store"))
    }
}

fn listen(port: u16) -> Result<TcpListener> {
    match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse && port != 0 => {
            Fault::new(format!("port {port} is busy, so another is used"))
                .print_as_warning();
            listen(0)
        }
        result => result.with_context(|| {
            format!(
                "cannot listen on port {port}; choose another with `--port`"
            )
        }),
    }
}

fn file(site: &Site, url: &str) -> Response {
    let path = url.split('?').next().unwrap_or(url).trim_start_matches('/');
    let mut name = percent_decode_str(path).decode_utf8_lossy().into_owned();
    if name.is_empty() || name.ends_with('/') {
        name.push_str("index.html");
    }
    if let Some(bytes) = site.files.get(&name) {
        let kind = mime_guess::from_path(&name).first_or_octet_stream();
        let kind = match kind.type_() {
            mime_guess::mime::TEXT => format!("{kind}; charset=utf-8"),
            _ => kind.to_string(),
        };
        Response::from_data(bytes.clone())
            .with_header(header("Content-Type", &kind))
    } else if path.is_ascii()
        && site.files.contains_key(&format!("{name}/index.html"))
    {
        // Without the slash, the page's relative links would start too high.
        notice(302, "").with_header(header("Location", &format!("/{path}/")))
    } else {
        notice(404, "There is no such page. / Esa página no existe.")
    }
}

fn notice(status: u16, text: &str) -> Response {
    Response::from_string(text).with_status_code(status)
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("headers here are ASCII")
}
