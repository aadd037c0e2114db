use super::fingerprint;

#[test]
fn what_a_formatter_changes_is_layout() {
    for (path, before, after) in [
        ("a.js", "export const a = {b:\"c\"}\n", "export const a = { b: 'c' };\n"),
        ("a.ts", "f(a,b)\nlet c=-1", "f(\r\n  a,\r\n  b, \r\n);\r\nlet c = -1;\r\n"),
        ("a.js", "x = [1 // one\n]", "x = [\n  1, // one\n];"),
        ("a.js", "say('it\\'s')", "say(\"it's\");"),
        ("a.js", "l.map(x=>({'k':x}))", "l.map((x) => ({ k: x }));"),
        ("a.js", "t = `a ${b+`c`} d`", "t = `a ${b + `c`} d`;"),
        (
            "a.js",
            "function f(){if(a){return}\n++i\nreturn a/b}",
            "function f() {\n  if (a) {\n    return;\n  }\n  ++i;\n  return a / b;\n}",
        ),
        ("a.js", "s.split(/['/]/)", "s.split(/['/]/);\n"),
        ("a.tsx", "x=<p a='b'>don't\n</p>", "x = <p a=\"b\">\n  don't\n</p>;"),
        (
            "a.jsx",
            "f=()=>{return <p>a <b>{c&&<i/>}</b></p>}",
            "f = () => {\n return (\n  <p>\n   a{\" \"}\n   <b>{c && <i />}</b>\n  </p>\n );\n};",
        ),
        (
            "a.ts",
            "type A='a'|'b';let c:Map<A,B>=f<A>(d<e)",
            "type A =\n  | 'a'\n  | 'b';\nlet c: Map<A, B> = f<A>(d < e);",
        ),
        ("a.js", "do{a()}while(b)\nc()", "do {\n  a();\n} while (b);\nc();"),
        ("a.yml", "a: [ x ]", "a: [x]"),
        ("a.json", "{\"a\":[1,2]}", "{\n  \"a\": [1, 2]\n}\n"),
        (
            "a.py",
            "def f(a,b):\n    return g('x');#why\n",
            "def f(\n    a,\n    b,\n):\n\n    return g(\n        \"x\",\n    )  # why\n",
        ),
        (
            "a.rs",
            "fn f<'a>(x:&'a str){g(x,'\"')}",
            "fn f<'a>(x: &'a str) {\n    g(\n x, '\"',\n)\n}\n",
        ),
        ("a.go", "func f(){\nx:=1;\n}", "func f() {\n\tx := 1\n}\n"),
        (
            "a.css",
            "a>b,c{color:red;content:'x'}",
            "a > b,\nc {\n  color: red;\n  content: \"x\";\n}\n",
        ),
        (
            "a.yml",
            "a:   'x/y'  \nb: [1,2]\n\n\nc:\n  -   d\n",
            "a: \"x/y\"\nb: [1, 2]\n\nc:\n  - d\n",
        ),
        (
            "a.md",
            "# T\n* *a* b\nc\n\n|x|y|\n|-|-|",
            "# T\n\n- _a_ b c\n\n| x   | y   |\n| --- | --- |\n",
        ),
        ("Makefile", "a:\n\tb", "a:\n\tb\n\n"),
        ("a.txt", "a  \r\nb", "a\nb\n"),
    ] {
        assert_eq!(fingerprint(path, before), fingerprint(path, after), "{path}: {before}");
    }
}

#[test]
fn what_could_change_the_meaning_is_not() {
    for (path, before, after) in [
        ("a.js", "a = 1", "a = 1\nprocess.exit(1)"),
        ("a.js", "s = 'a b'", "s = 'a  b'"),
        ("a.js", "s = 'a;'", "s = 'a'"),
        ("a.js", "s = `a\n b`", "s = `a\nb`"),
        ("a.js", "s = 'a${b}'", "s = `a${b}`"),
        ("a.js", "r = /a b/", "r = /a  b/"),
        ("a.js", "// off\nrun()", "// off run()"),
        ("a.js", "return x", "return\nx"),
        ("a.js", "return x", "return; x"),
        ("a.js", "if (a) b()", "if (a); b()"),
        ("a.js", "for (;a;) b", "for (a;;) b"),
        ("a.js", "a;\n[b].c()", "a\n[b].c()"),
        ("a.js", "a + +b", "a ++b"),
        ("a.js", "a++\nb", "a\n++b"),
        ("a.js", "[a,]", "[a,,]"),
        ("a.js", "c ? 'a' : b", "c ? a : b"),
        ("a.js", "let x", "letx"),
        ("a.jsx", "<p>Hello, {name}</p>", "<p>Hello,{name}</p>"),
        ("a.jsx", "<><b>a</b> <i>b</i></>", "<><b>a</b>\n<i>b</i></>"),
        ("a.jsx", "<p>say \"a\"</p>", "<p>say 'a'</p>"),
        ("a.tsx", "<p>{a};</p>", "<p>{a}</p>"),
        ("a.jsx", "f(<a />)", "f <a />"),
        ("a.json", "{\"a\":1}", "{\"a\":1,}"),
        ("a.md", "a\n\n    if b:\n        c", "a\n\n    if b:\n    c"),
        ("a.md", "---\na:\n  b: 1\n---\n", "---\na:\nb: 1\n---\n"),
        ("a.md", "rm *.js at x/a_b_c", "rm _.js at x/a_b_c"),
        ("a.md", "x/a_b_c", "x/a*b*c"),
        ("a.sh", "#!/bin/sh\n", "#!/bin/sh\r\n"),
        ("a.py", "if a:\n    b\n    c", "if a:\n    b\nc"),
        ("a.py", "x = (1)", "x = (1,)"),
        ("a.py", "return (1)", "return (1,)"),
        ("a.py", "x[1]", "x[1,]"),
        ("a.py", "r'\\''", "r\"'\""),
        ("a.py", "s = '''a\n  b'''", "s = '''a\nb'''"),
        ("a.rs", "fn f() { x }", "fn f() { x; }"),
        ("a.rs", "f('a')", "f(\"a\")"),
        ("a.rs", "r#\"a\" b\"#", "r#\"a\"  b\"#"),
        ("a.c", "#define A (x)", "#define A(x)"),
        ("a.cpp", "R\"(a\n b)\"", "R\"(a\nb)\""),
        ("a.go", "s := `a b`", "s := `a  b`"),
        ("a.css", ".a .b {}", ".a.b {}"),
        ("a.css", "a :hover {}", "a:hover {}"),
        ("a.yaml", "a:\n  b: 1", "a:\nb: 1"),
        ("a.yaml", "a: 'no'", "a: no"),
        ("a.yaml", "a: 'x\\n'", "a: \"x\\n\""),
        ("a.yaml", "run: |\n  a:  'b'", "run: |\n  a: \"b\""),
        ("a.md", "```py\nif a:\n  b\n```", "```py\nif a:\nb\n```"),
        ("a.md", "run `rm *`", "run `rm _`"),
        ("Makefile", "a:\n\tb", "a:\n    b"),
        ("Makefile", "A = b", "A = b "),
        ("a.sh", "echo '$a'", "echo \"$a\""),
        ("a.sh", "a \\\nb", "a \\ \nb"),
    ] {
        assert_ne!(fingerprint(path, before), fingerprint(path, after), "{path}: {before}");
    }
}

/// Records hold these values, so they must stay the same from one release to the next.
#[test]
fn fingerprints_are_stable() {
    let all = ["a.js", "a.py", "a.css", "a.yaml", "a.md", "a.txt"]
        .map(|path| fingerprint(path, "a: ('b',);\n"));
    expect_test::expect!["7e5d81af0a 2312b5326d e874b50a3e 69b6ff53da bb291b5c64 5de3924052"]
        .assert_eq(&all.join(" "));
}
