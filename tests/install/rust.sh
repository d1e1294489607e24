# shellcheck shell=bash
# Runs the programs of docs/using-rust.md on a git dependency, checks them on the packaged crate,
# installs the clients from git, and tests the optional features. Nothing is optimized, to save time.

export CARGO_TARGET_DIR=$TARGET/plain CARGO_PROFILE_DEV_DEBUG=0 CARGO_INCREMENTAL=0
page=$ROOT/docs/using-rust.md

# A repository of the working tree, which may have changes that are not committed.
mkdir repository
(cd "$ROOT" && git ls-files -zco --exclude-standard | tar -c --null --ignore-failed-read -T -) |
    tar -xC repository
git init -q repository
git -C repository add -A
git -C repository -c user.name=test -c user.email= commit -qm 'The working tree'
url=file://$PWD/repository

# Each block of Rust on the page is a program. The blocks of TOML give their dependencies.
mkdir -p user/src/bin
awk '/^```/ { file = $0 == "```rust" ? "user/src/bin/sample" ++count ".rs" : ""; next }
    file { print >file }' "$page"
manifest() {
    printf '[package]\nname = "user"\nedition = "2024"\n[dependencies]\n%s\n' "$1" >user/Cargo.toml
    cp "$ROOT/Cargo.lock" user
}
# builds CARGO_ARGUMENT...: with no warning.
builds() {
    cargo build -q --manifest-path user/Cargo.toml "$@" 2>&1 | tee warnings
    [ ! -s warnings ] || fail "the build gave warnings"
}
programs=$CARGO_TARGET_DIR/debug

manifest "$(sed -n '/^## Features/,$ { /^\(rsblas\|half\|ndarray\) = /p }' "$page" |
    sed "s|file:///path/to/rsblas|$url|")"
builds
for source in user/src/bin/*; do emulated "$programs/$(basename "$source" .rs)"; done
says ' [Tt] cblas_dgemm$' nm "$programs/$(basename "$(grep -l 'extern crate' user/src/bin/*)" .rs)"

(cd repository && cargo package -q -p rsblas --no-verify)
tar -xf "$CARGO_TARGET_DIR/package/rsblas-$VERSION.crate"
manifest "rsblas = { path = '../rsblas-$VERSION', default-features = false }"
on_gpu=$(basename "$(grep -l Handle::gpu user/src/bin/*)" .rs)
# A file that the package lacks shows in a check, which generates no code.
RUSTFLAGS=-Dwarnings cargo check -q --manifest-path user/Cargo.toml --bin sample1 --bin "$on_gpu"

cargo install -q --locked --debug --git "$url" --root clients rsblas-clients 2>&1 |
    { grep -v 'to your PATH' || true; }
clients/bin/rsblas-bench -f gemm -r d -m 9 -n 9 -k 9 -v 1 >/dev/null
says gfx1030 emulated clients/bin/rsblas-info

cd "$ROOT" || exit
for feature in half ndarray; do
    says 'ok\. [1-9][0-9]* passed' cargo test -q -p rsblas --test api --features half,ndarray $feature
done
