//! Runs each example in the README and the docs that shows its output.

use std::fs;
use std::path::Path;

use crate::qipan;

#[test]
fn the_examples_print_what_they_show() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut examples = 0;
    for page in
        pages.filter(|path| path.extension().is_some_and(|extension| extension == "md")).chain([root.join("README.md")])
    {
        let text = fs::read_to_string(&page).unwrap();
        for block in text.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap()) {
            for example in block.split("$ ").skip(1) {
                let (line, shown) = example.split_once('\n').unwrap();
                let (input, arguments) = match line.split_once("' | qipan ") {
                    Some((printf, arguments)) => {
                        (printf.strip_prefix("printf '").unwrap().replace("\\n", "\n"), arguments)
                    }
                    None => (String::new(), line.strip_prefix("qipan ").unwrap()),
                };
                let run = qipan(arguments, &input);
                assert_eq!(run.stdout + &run.stderr, shown, "`{line}` in {}", page.display());
                examples += 1;
            }
        }
    }
    assert!(examples >= 10, "only {examples} examples were found");
}
