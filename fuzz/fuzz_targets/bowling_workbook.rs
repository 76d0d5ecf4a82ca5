#![no_main]

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

const ODS: &[u8] = include_bytes!("../../crates/sheets/tests/sheets/libreoffice/typed.ods");
const XLSX: &[u8] = include_bytes!("../../crates/sheets/tests/sheets/libreoffice/typed.xlsx");
const XLS: &[u8] = include_bytes!("../../crates/sheets/tests/sheets/libreoffice/typed.xls");

fn overwrite(bytes: &mut [u8], at: usize, patch: &[u8]) {
    let at = at % bytes.len();
    bytes[at..]
        .iter_mut()
        .zip(patch)
        .for_each(|(byte, new)| *byte = *new);
}

/// A checksum would refuse any change to the archive itself, so the part is packed again.
fn patched(
    workbook: &[u8],
    part: &str,
    at: usize,
    patch: &[u8],
) -> zip::result::ZipResult<Vec<u8>> {
    let (mut old, mut new) = (
        ZipArchive::new(Cursor::new(workbook))?,
        ZipWriter::new(Cursor::new(Vec::new())),
    );
    let mut bytes = Vec::new();
    old.by_name(part)?.read_to_end(&mut bytes)?;
    overwrite(&mut bytes, at, patch);
    new.start_file(
        part,
        SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
    )?;
    new.write_all(&bytes)?;
    let replaced = old.index_for_name(part);
    for index in (0..old.len()).filter(|&index| Some(index) != replaced) {
        new.raw_copy_file(old.by_index_raw(index)?)?;
    }
    Ok(new.finish()?.into_inner())
}

/// The first byte picks a real workbook, and the next two where the rest is written over it.
fn read_damaged(data: &[u8]) {
    if let [kind, low, high, patch @ ..] = data {
        let at = usize::from(u16::from_le_bytes([*low, *high]));
        let workbook = match kind % 3 {
            0 => patched(ODS, "content.xml", at, patch).unwrap(),
            1 => patched(XLSX, "xl/worksheets/sheet1.xml", at, patch).unwrap(),
            _ => {
                let mut workbook = XLS.to_vec();
                overwrite(&mut workbook, at, patch);
                workbook
            }
        };
        scorekeep_fuzz::read_sheet(&[&[0; 3], &workbook[..]].concat());
    }
}

// libFuzzer's hook would abort on the panics that the reader catches. Any other is still a crash.
libfuzzer_sys::fuzz_target!(init: drop(std::panic::take_hook()), |data: &[u8]| read_damaged(data));
