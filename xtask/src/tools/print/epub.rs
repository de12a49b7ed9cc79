//! Binds a manuscript as an EPUB 3.

use std::io::{Cursor, Write};
use std::time::SystemTime;

use anyhow::Result;
use horrorshow::html;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::manuscript::Manuscript;

const CONTAINER: &str = r#"<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="book.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>"#;

pub fn bind(
    book: &Manuscript,
    cover: Vec<u8>,
    style: Vec<u8>,
) -> Result<Vec<u8>> {
    let mut files = book.files.clone();
    files.insert("cover.png".into(), cover);
    files.insert("epub.css".into(), style);
    files.insert("contents.xhtml".into(), contents(book).into_bytes());
    let package = package(book, files.keys());
    files.insert("book.opf".into(), package.into_bytes());
    files.insert("META-INF/container.xml".into(), CONTAINER.into());

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let packed = SimpleFileOptions::default();
    // Readers know an EPUB by these bytes, which must come first and as they are.
    zip.start_file(
        "mimetype",
        packed.compression_method(CompressionMethod::Stored),
    )?;
    zip.write_all(b"application/epub+zip")?;
    for (name, bytes) in files {
        zip.start_file(name, packed)?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

fn contents(book: &Manuscript) -> String {
    let list = html! {
        h1 : &book.contents;
        ol(class = "contents") {
            @ for chapter in &book.chapters {
                li { a(href = format!("{}.xhtml", chapter.name)) : chapter.full_title() }
            }
        }
    };
    book.page(&book.contents, &format!(r#"<nav epub:type="toc">{list}</nav>"#))
}

fn package<'a>(
    book: &Manuscript,
    names: impl Iterator<Item = &'a String>,
) -> String {
    let mut items = String::new();
    for name in names {
        let kind = mime_guess::from_path(name).first_or_octet_stream();
        let role = match name.as_str() {
            "cover.png" => r#" properties="cover-image""#,
            "contents.xhtml" => r#" properties="nav""#,
            _ => "",
        };
        items += &format!(
            "<item id=\"{name}\" href=\"{name}\" media-type=\"{kind}\"{role}/>\n"
        );
    }
    let mut spine = String::new();
    for chapter in &book.chapters {
        spine += &format!("<itemref idref=\"{}.xhtml\"/>\n", chapter.name);
    }
    let Manuscript { lang, title, description, .. } = book;
    let now = humantime::format_rfc3339_seconds(SystemTime::now());
    format!(
        r#"<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">games-inside-out.{lang}</dc:identifier>
<dc:title>{title}</dc:title>
<dc:description>{description}</dc:description>
<dc:language>{lang}</dc:language>
<meta property="dcterms:modified">{now}</meta>
</metadata>
<manifest>{items}</manifest>
<spine><itemref idref="contents.xhtml"/>{spine}</spine>
</package>"#
    )
}
