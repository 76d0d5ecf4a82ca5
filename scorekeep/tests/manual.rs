//! The manual's examples, run on the real command. `TRYCMD=overwrite` rewrites their output.

#[test]
fn every_console_example_is_true() {
    std::env::set_current_dir("..").unwrap();
    trycmd::TestCases::new().case("README.md").case("docs/*.md");
}

#[test]
fn the_table_of_yaku_is_the_librarys() {
    let rows = scorekeep_mahjong::riichi::Yaku::ALL.iter().map(|yaku| {
        let worth = |han: Option<u8>| match han {
            Some(han) if yaku.is_dora() => format!("{han} each"),
            Some(han) => han.to_string(),
            None if yaku.can_be_double() => "yakuman¹".into(),
            None => "yakuman".into(),
        };
        let open = if yaku.is_closed_only() {
            "–".into()
        } else {
            worth(yaku.han_open())
        };
        let (names, closed) = (
            format!("`{}` | {} | {}", yaku.id(), yaku.japanese(), yaku.english()),
            worth(yaku.han_closed()),
        );
        format!("| {names} | {closed} | {open} | {} |\n", yaku.description())
    });
    let table: String = rows.collect();
    assert!(
        include_str!("../../docs/riichi.md").contains(&format!("--- |\n{table}\n")),
        "docs/riichi.md should have:\n{table}"
    );
}
