use encoding_rs::{Encoding, GBK, WINDOWS_1250, WINDOWS_1252};
use penney_sheets::{Fault, MOST_BYTES, read};
use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook, Worksheet, XlsxError};

const SHEETS: [(&str, &Encoding); 7] = [
    ("Group,HTT,HHT\nZoë & José,3,7\nMüller,4,6", WINDOWS_1252),
    ("Grupo;CXX;CCX\nNiños;3;7\nMaría y Ángel;4;6", WINDOWS_1252),
    ("Número,CXX,CCX\n1,3,7\n2,4,6", WINDOWS_1252),
    ("Gruppe;KZZ;KKZ\nGrün;3;7\nWeiß;4;6", WINDOWS_1252),
    ("Équipe;PFF;PPF\nChloé et François;3;7", WINDOWS_1252),
    ("Grupa;HTT;HHT\nŁukasz i Małgosia;3;7\nŻółci;4;6", WINDOWS_1250),
    ("小组,正正反,正反反\n第一组,7,3", GBK),
];

fn text(bytes: &[u8]) -> String {
    read(bytes).unwrap().text
}

fn xlsx(fill: impl FnOnce(&mut Worksheet) -> Result<&mut Worksheet, XlsxError>) -> Vec<u8> {
    let mut workbook = Workbook::new();
    fill(workbook.add_worksheet()).unwrap();
    workbook.save_to_buffer().unwrap()
}

#[test]
fn a_short_sheet_is_read_however_it_was_saved() {
    for (sheet, legacy) in SHEETS {
        let marked = format!("\u{feff}{sheet}");
        let saved = [
            sheet.into(),
            marked.clone().into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            legacy.encode(sheet).0.into_owned(),
        ];
        for bytes in saved {
            assert_eq!(text(&bytes), sheet);
        }
    }
    assert_eq!(text(b""), "");
}

#[test]
fn a_long_sheet_is_read_wherever_its_accents_fall() {
    let late = "Red,3,7\n".repeat(50_000) + "Zoë & José,3,7\nMüller,4,6";
    assert!(text(&WINDOWS_1252.encode(&late).0) == late);
    // One of these has a character across the end of the sample.
    for padding in ["", "1", "12"] {
        let sheet = format!("组{padding}{}", "正".repeat(50_000));
        assert!(text(sheet.as_bytes()) == sheet);
    }
}

#[test]
fn cells_are_written_as_a_person_would_type_them() {
    let moment = |text| ExcelDateTime::parse_from_str(text).unwrap();
    let shown = |format| Format::new().set_num_format(format);
    let bytes = xlsx(|sheet| {
        sheet
            .write_row(1, 1, ["Zoë", "a\tb", "\"Reds\""])?
            .write_row(2, 1, [7.0, 2.5, 0.07 * 100.0])?
            .write_with_format(3, 1, moment("2026-03-09"), &shown("dd/mm/yy"))?
            .write_with_format(3, 2, moment("2026-03-09 14:05:07"), &shown("m/d/yy h:mm"))?
            .write_with_format(3, 3, moment("09:30:00"), &shown("h:mm"))?
            .write(4, 1, Formula::new("=B3+3").set_result("10"))?
            .write_with_format(4, 3, 1.5, &shown("[h]:mm"))?
            .write_blank(900_000, 9000, &shown("0.0"))
    });
    let rows = [
        "Zoë\t\"a\tb\"\t\"\"\"Reds\"\"\"\n",
        "7\t2.5\t7\n",
        "2026-03-09\t2026-03-09 14:05:07\t09:30:00\n",
        "10\t\t36:00:00\n",
    ];
    assert_eq!(text(&bytes), rows.concat());
}

#[test]
fn the_first_sheet_with_anything_in_it_is_read_and_the_rest_are_named() -> Result<(), XlsxError> {
    let mut workbook = Workbook::new();
    for (name, cell) in [("Empty", ""), ("9A", "Red"), ("Blank", " "), ("9B", "Blue")] {
        workbook.add_worksheet().set_name(name)?.write(0, 0, cell)?;
    }
    workbook.add_worksheet().set_hidden(true).write(0, 0, "Notes")?;
    let sheet = read(&workbook.save_to_buffer()?).unwrap();
    assert_eq!((&*sheet.text, sheet.other_sheets), ("Red\n", vec!["9B".into()]));
    Ok(())
}

#[test]
fn workbooks_from_libreoffice_are_read() {
    for bytes in [&include_bytes!("files/class.xlsx")[..], include_bytes!("files/class.xls")] {
        assert_eq!(text(bytes), "Group\tHTT\tHHT\nZoë & José\t3\t7\n第一组\t4\t6\n");
    }
}

#[test]
fn too_much_text_is_refused() {
    assert_eq!(text(&vec![b'H'; MOST_BYTES]).len(), MOST_BYTES);
    let long = "H".repeat(30_000);
    let too_large = [
        vec![b'H'; MOST_BYTES + 1],
        xlsx(|sheet| sheet.write_column(0, 0, vec![&long; 70])),
        xlsx(|sheet| sheet.write(0, 0, 1)?.write(1_048_575, 16_383, 1)),
        include_bytes!("files/sparse.xls").into(),
    ];
    for bytes in too_large {
        assert_eq!(read(&bytes).err(), Some(Fault::TooLarge));
    }
}

#[test]
fn other_files_and_damaged_workbooks_are_refused() {
    let (xlsx, xls) = (include_bytes!("files/class.xlsx"), include_bytes!("files/class.xls"));
    let others: [&[u8]; 6] = [
        b"%PDF-1.4\n1 0 obj",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"\xff\xd8\xff\xe0\0\x10JFIF\0",
        include_bytes!("files/class.ods"),
        &xlsx[..xlsx.len() / 2],
        &xls[..xls.len() / 2],
    ];
    for bytes in others {
        assert_eq!(read(bytes), Err(Fault::NotASheet));
    }
}
