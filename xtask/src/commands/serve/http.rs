//! Answers the browser.
//!
//! It listens on loopback, and looks requests up in the rendered site and the
//! demos, which are in memory: no request ever becomes a path on disk.

use std::io::{self, Cursor, ErrorKind, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, anyhow};
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Method, Request};

use super::demos::Demos;
use super::live::{self, Status};
use crate::files::fault::Fault;
use crate::tools::site::Site;

type Response = tiny_http::Response<Cursor<Vec<u8>>>;

#[derive(Clone)]
pub struct Server {
    address: SocketAddr,
    book: Arc<Mutex<Book>>,
    demos: Option<Arc<Demos>>,
}

#[derive(Default)]
struct Book {
    /// The last good site.
    site: Option<Site>,
    /// When it was published, which tells it from an earlier server's too.
    edition: String,
    /// Why there is no newer one.
    problem: Option<String>,
}

impl Server {
    pub fn start(port: u16, demos: Option<Arc<Demos>>) -> Result<Self> {
        let listener = listen(port)?;
        let address = listener.local_addr()?;
        let server = Self { address, book: Arc::default(), demos };
        let http = tiny_http::Server::from_listener(listener, None)
            .map_err(|error| anyhow!("cannot start the server: {error}"))?;
        let answerer = server.clone();
        thread::spawn(move || {
            for request in http.incoming_requests() {
                let answerer = answerer.clone();
                // A demo that is compiling must not hold up the rest, and a
                // browser that hangs up is nobody's error.
                thread::spawn(move || {
                    _ = send(answerer.answer(&request), request)
                });
            }
        });
        Ok(server)
    }

    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    pub fn publish(&self, site: Site) {
        let now = SystemTime::now().duration_since(UNIX_EPOCH);
        let edition = now.unwrap_or_default().as_nanos().to_string();
        *self.book() = Book { site: Some(site), edition, problem: None };
    }

    /// Tells visitors of an error, over the earlier book if there is one.
    pub fn explain(&self, error: &anyhow::Error) {
        self.book().problem =
            Some(format!("The book cannot be built: {error:#}"));
    }

    fn book(&self) -> MutexGuard<'_, Book> {
        self.book.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn answer(&self, request: &Request) -> Response {
        let response = match request.method() {
            Method::Get | Method::Head => self.get(request.url()),
            _ => notice(405, "The book can only be read.")
                .with_header(header("Allow", "GET, HEAD")),
        };
        response.with_header(header("Cache-Control", "no-store"))
    }

    fn get(&self, url: &str) -> Response {
        let path = url.split('?').next().unwrap_or(url).trim_start_matches('/');
        match path {
            live::SCRIPT_PATH => file(path, live::SCRIPT.into()),
            live::STATUS_PATH => self.status(),
            _ => match self.demos.as_ref().and_then(|it| it.fetch(path)) {
                Some(Ok(bytes)) => file(path, bytes),
                Some(Err(reason)) => notice(503, &reason),
                None => self.book().get(path),
            },
        }
    }

    fn status(&self) -> Response {
        let demos = self.demos.as_ref().and_then(|demos| demos.problem());
        let book = self.book();
        let status = Status {
            edition: book.edition.clone(),
            problems: book.problem.iter().cloned().chain(demos).collect(),
        };
        let json = serde_json::to_vec(&status).expect("it holds only strings");
        file("status.json", json)
    }
}

impl Book {
    fn get(&self, path: &str) -> Response {
        let Some(site) = &self.site else {
            let reason = self.problem.as_deref();
            return notice(503, reason.unwrap_or("The book is being built."))
                .with_header(header("Refresh", "2"));
        };
        let mut name =
            percent_decode_str(path).decode_utf8_lossy().into_owned();
        if name.is_empty() || name.ends_with('/') {
            name.push_str("index.html");
        }
        let is_folder = site.files.contains_key(&format!("{name}/index.html"));
        match site.files.get(&name) {
            Some(page) if name.ends_with(".html") => {
                file(&name, live::inject(page, &self.edition))
            }
            Some(bytes) => file(&name, bytes.clone()),
            // Without the slash, the page's relative links would start too high.
            None if is_folder && path.is_ascii() => notice(302, "")
                .with_header(header("Location", &format!("/{path}/"))),
            None => {
                notice(404, "There is no such page. / Esa página no existe.")
            }
        }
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

/// Sends a response whole, with its length, from which a demo shows progress.
///
/// tiny_http can leave one of a burst of connections unread until another one
/// closes, so the browser is asked to close each. It will not send that header
/// itself, which is why it is spliced in.
fn send(response: Response, request: Request) -> io::Result<()> {
    let mut bytes = Vec::new();
    response.with_chunked_threshold(usize::MAX).raw_print(
        &mut bytes,
        request.http_version().clone(),
        &[],
        *request.method() == Method::Head,
        None,
    )?;
    let headers =
        bytes.iter().position(|&it| it == b'\n').map_or(0, |at| at + 1);
    bytes.splice(headers..headers, *b"Connection: close\r\n");
    let mut writer = request.into_writer();
    writer.write_all(&bytes)?;
    writer.flush()
}

fn file(name: &str, bytes: Vec<u8>) -> Response {
    let kind = mime_guess::from_path(name).first_or_octet_stream();
    let kind = match kind.type_() {
        mime_guess::mime::TEXT => format!("{kind}; charset=utf-8"),
        _ => kind.to_string(),
    };
    Response::from_data(bytes).with_header(header("Content-Type", &kind))
}

fn notice(status: u16, text: &str) -> Response {
    Response::from_string(text).with_status_code(status)
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("headers here are ASCII")
}
