//! Answers the browser.
//!
//! It listens on loopback, and looks requests up in the rendered site and the
//! demos, which are in memory: no request ever becomes a path on disk.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result};
use axum::Router;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, REFRESH};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Redirect, Response};
use percent_encoding::percent_decode_str;

use super::demos::Demos;
use super::live::{self, Status};
use crate::files::fault::Fault;
use crate::tools::site::Site;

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
        let answerer = server.clone();
        let answer = axum::routing::get(|url: Uri| async move {
            // A demo that is compiling must not hold up the rest.
            let work = tokio::task::spawn_blocking(move || answerer.get(&url));
            let response = work.await.expect("answering does not panic");
            ([(CACHE_CONTROL, "no-store")], response)
        });
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        listener.set_nonblocking(true)?;
        thread::spawn(move || {
            runtime.block_on(async {
                let listener = tokio::net::TcpListener::from_std(listener)?;
                axum::serve(listener, Router::new().fallback_service(answer))
                    .await
            })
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

    fn get(&self, url: &Uri) -> Response {
        let path = url.path().trim_start_matches('/');
        match path {
            live::SCRIPT_PATH => file(path, live::SCRIPT.into()),
            live::STATUS_PATH => self.status(),
            _ => match self.demos.as_ref().and_then(|it| it.fetch(path)) {
                Some(Ok(bytes)) => file(path, bytes),
                Some(Err(reason)) => {
                    (StatusCode::SERVICE_UNAVAILABLE, reason).into_response()
                }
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
            let reason =
                reason.unwrap_or("The book is being built.").to_owned();
            let status = StatusCode::SERVICE_UNAVAILABLE;
            return (status, [(REFRESH, "2")], reason).into_response();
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
            None if is_folder => {
                Redirect::temporary(&format!("/{path}/")).into_response()
            }
            None => {
                let reason = "There is no such page. / Esa página no existe.";
                (StatusCode::NOT_FOUND, reason).into_response()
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

fn file(name: &str, bytes: Vec<u8>) -> Response {
    let kind = mime_guess::from_path(name).first_or_octet_stream();
    let kind = match kind.type_() {
        mime_guess::mime::TEXT => format!("{kind}; charset=utf-8"),
        _ => kind.to_string(),
    };
    ([(CONTENT_TYPE, kind)], bytes).into_response()
}
