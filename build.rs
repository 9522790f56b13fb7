//! What the program's file needs on Windows.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    // With Microsoft's linker the program would otherwise need vcruntime140.dll, which Windows lacks.
    static_vcruntime::metabuild();
    #[cfg(feature = "windows-app")]
    embed_resources()?;
    Ok(())
}

/// Embeds the version information, the manifest, and the icon that `WAXSEAL_ICON` names.
#[cfg(feature = "windows-app")]
fn embed_resources() -> std::io::Result<()> {
    const MANIFEST: &str = "packaging/windows/waxseal.manifest";
    println!("cargo::rerun-if-changed={MANIFEST}");
    println!("cargo::rerun-if-env-changed=WAXSEAL_ICON");
    let mut resources = winresource::WindowsResource::new();
    resources.set_manifest_file(MANIFEST);
    resources.set("ProductName", "Waxseal").set("FileDescription", "Waxseal");
    resources.set("OriginalFilename", "waxseal.exe").set("LegalCopyright", env!("CARGO_PKG_LICENSE"));
    if let Ok(icon) = std::env::var("WAXSEAL_ICON") {
        println!("cargo::rerun-if-changed={icon}");
        resources.set_icon(&icon);
    }
    resources.compile()
}
