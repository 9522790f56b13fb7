//! Answers one HTTP request.

use crate::assets::Asset;
use crate::limits::{BODY_BYTES, BODY_TIME};
use crate::post::{Inbox, Route};
use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderMap, HeaderName};
use hyper::http::{self, response, uri::Authority};
use hyper::{Method, Request, Response, StatusCode};
use std::net::IpAddr;

/// The page runs only its own files, and reaches only its lender. Trusted types forbid making markup from text.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; \
                      connect-src 'self'; img-src blob: data:; base-uri 'none'; form-action 'none'; \
                      frame-ancestors 'none'; require-trusted-types-for 'script'";

type Answer = Result<Response<Full<Bytes>>, http::Error>;

pub async fn answer(request: Request<Incoming>, from: IpAddr, inbox: &Inbox) -> Answer {
    if !is_from_own_page(&request) {
        return refuse(StatusCode::FORBIDDEN);
    }
    let route = match (request.method(), Route::at(request.uri().path())) {
        (&Method::GET | &Method::HEAD, _) => return serve(request.uri().path(), request.headers()),
        (&Method::POST, Some(route)) => route,
        _ => return refuse(StatusCode::METHOD_NOT_ALLOWED),
    };
    if request.body().size_hint().lower() > BODY_BYTES as u64 {
        return refuse(StatusCode::PAYLOAD_TOO_LARGE);
    }
    let body = match tokio::time::timeout(BODY_TIME, Limited::new(request.into_body(), BODY_BYTES).collect())
        .await
    {
        Ok(Ok(body)) => body.to_bytes(),
        Ok(Err(_)) => return refuse(StatusCode::PAYLOAD_TOO_LARGE),
        Err(_) => return refuse(StatusCode::REQUEST_TIMEOUT),
    };
    match inbox.post(from, route, body.into()).await {
        Ok(reply) => guarded("application/octet-stream", "no-store").body(reply.into()),
        Err(refusal) => refuse(refusal.status()),
    }
}

/// Another site can point its own name at this computer, so `Host` must be an address. A browser names the
/// site that makes a POST in `Origin`.
fn is_from_own_page(request: &Request<Incoming>) -> bool {
    let host = text(request.headers(), header::HOST).unwrap_or_default();
    let is_address = host.parse::<Authority>().is_ok_and(|authority| {
        let name = authority.host().trim_matches(['[', ']']);
        name == "localhost" || name.parse::<IpAddr>().is_ok()
    });
    is_address
        && match text(request.headers(), header::ORIGIN) {
            Some(origin) => origin.strip_prefix("http://") == Some(host),
            None => request.method().is_safe(),
        }
}

fn serve(path: &str, headers: &HeaderMap) -> Answer {
    let Some(asset) = Asset::at(path) else { return refuse(StatusCode::NOT_FOUND) };
    let response = guarded(asset.media_type, "no-cache")
        .header(header::ETAG, &asset.etag)
        .header(header::VARY, "Accept-Encoding");
    if text(headers, header::IF_NONE_MATCH) == Some(&asset.etag) {
        response.status(StatusCode::NOT_MODIFIED).body(Full::default())
    } else if text(headers, header::ACCEPT_ENCODING).is_some_and(|codings| codings.contains("gzip")) {
        response.header(header::CONTENT_ENCODING, "gzip").body(asset.gzipped().into())
    } else {
        response.body(asset.bytes.into())
    }
}

fn refuse(status: StatusCode) -> Answer {
    guarded("text/plain", "no-store").status(status).body(status.to_string().into())
}

fn guarded(media_type: &'static str, caching: &'static str) -> response::Builder {
    Response::builder()
        .header(header::CONTENT_TYPE, media_type)
        .header(header::CACHE_CONTROL, caching)
        .header(header::CONTENT_SECURITY_POLICY, POLICY)
        .header(header::X_CONTENT_TYPE_OPTIONS, "nosniff")
        .header("cross-origin-resource-policy", "same-origin")
}

fn text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}
