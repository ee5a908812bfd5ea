use clap::CommandFactory;

#[test]
fn the_manual_lists_every_setting_with_its_default_and_no_other() {
    let rows = include_str!("../../../../../docs/settings.md").lines().filter(|line| line.starts_with("| `RECADO_"));
    let mut listed: Vec<_> = rows
        .map(|row| {
            let cells: Vec<_> = row.split('|').map(str::trim).collect();
            // A default that is a value is set in code type, and one that is described is not.
            let default = cells[2].strip_prefix('`').and_then(|rest| rest.strip_suffix('`'));
            (cells[1].trim_matches('`').to_owned(), default.unwrap_or_default().to_owned())
        })
        .collect();

    let mut actual = Vec::new();
    for setting in recado::Settings::command().get_arguments() {
        let variable = setting.get_env().expect("each setting has a variable").to_string_lossy().into_owned();
        let flag = variable.trim_start_matches("RECADO_").to_lowercase().replace('_', "-");
        assert_eq!(setting.get_long(), Some(&*flag));
        let default = setting.get_default_values().first().map(|value| value.to_string_lossy().into_owned());
        actual.push((variable, default.unwrap_or_default()));
    }
    listed.sort();
    actual.sort();
    assert_eq!(listed, actual);
}
