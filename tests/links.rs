//! Links of format 1, made and opened as the appendix describes them.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib;

pub fn pack(bytes: &[u8]) -> String {
    format!("#level=1.{}.end", BASE64.encode(compress_to_vec_zlib(bytes, 1)))
}

pub fn unpack(link: &str) -> Vec<u8> {
    let (_, rest) = link.split_once("level=1.").unwrap();
    let (letters, _) = rest.split_once(".end").unwrap();
    decompress_to_vec_zlib(&BASE64.decode(letters).unwrap()).unwrap()
}
