//! The limits on a record. They guard the stack and the memory, which are smallest in wasm.

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::{record, show};

#[test]
fn limits_are_refused() {
    let nested = |depth| format!("x: {}{}", "[".repeat(depth), "]".repeat(depth));
    let laughs: String =
        (1..12).map(|n| format!("\nk{n}: &k{n} [{}]", format!("*k{},", n - 1).repeat(9))).collect();
    let cases = [
        record(&nested(65)),
        record(&nested(100_000)),
        record(&format!("x: {}", "[ ']',".repeat(40_000))),
        record(&format!("x:\n{}a", "- ".repeat(1000))),
        record(&format!("k0: &k0 x{laughs}")),
        record(&format!("a: &a {}\nb: [{}]", "x".repeat(100_000), "*a,".repeat(1000))),
        record(&format!("x: {}", "y".repeat(256 << 10))),
        record("") + &"z".repeat(5 << 20),
    ];
    for text in cases {
        assert_eq!(show(&text)["issues"][0]["rule"], "limit-exceeded", "{:.200}", text);
    }
    assert_eq!(show(&record(&nested(63)))["resolution"]["action"], "start");
}

#[test]
fn too_many_lines_or_too_deep_a_list_is_refused() {
    let with = |body: String| show(&(record("") + &body))["issues"][0]["rule"].clone();
    for opening in [">", "> ", "- ", "1. ", ">- "] {
        assert_eq!(with(opening.repeat(1_001)), "limit-exceeded", "{opening}");
    }
    for ending in ["\n", "\r"] {
        assert_eq!(with(ending.repeat(150_000)), "limit-exceeded");
    }
    assert_eq!(with("- - - item\n".repeat(100_001)), "limit-exceeded");
    assert_eq!(with("|".repeat(1_100_001)), "limit-exceeded");
    for ruled in [">".repeat(1_000), "-".repeat(5_000), "a > ".repeat(5_000)] {
        assert_ne!(with(ruled), "limit-exceeded");
    }
}
