//! `waxseal doctor`: says what this computer's network and display allow, and what to change.

use crate::args::Globals;
use crate::exit::{Exit, Outcome};
use crate::output::terminal;
use crate::player::default_web_listen;
use std::time::Duration;
use waxseal_engine::games;
use waxseal_net::{Adapter, NetworkConfig};
use waxseal_node::{DEFAULT_PORT, SurveyResult};
use waxseal_web::DEFAULT_PORT as WEB_PORT;

const MULTICAST_WAIT: Duration = Duration::from_secs(4);
/// A computer whose firewall lets nothing in is heard only when it speaks unasked, and is then dialled in vain.
const NEARBY_WAIT: Duration = Duration::from_secs(12);
const ADDRESS_WAIT: Duration = Duration::from_secs(2);

/// Say what this computer's network and display allow, and what to change
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  waxseal doctor
  waxseal doctor --address 192.168.1.20")]
pub struct Args {
    /// Also check that a table at this address can be reached
    #[arg(long, value_name = "HOST:PORT")]
    address: Option<String>,
}

enum Check {
    Fine(String),
    Note(String),
    Problem(String),
}

use Check::{Fine, Note, Problem};

pub fn run(args: Args, globals: &Globals) -> Outcome {
    let (network, adapters) = (globals.network(), waxseal_net::adapters());
    let online = adapters.iter().any(|adapter| adapter.up);
    report("Data folder", storage(globals))?;
    let graphics = waxseal_gui::check_graphics();
    let needs_browser = graphics.as_ref().is_err_and(waxseal_gui::Error::leaves_a_desktop);
    report("Display", graphics.map_or_else(|error| Problem(error.to_string()), Fine))?;
    report("Browser", browser(needs_browser))?;
    for found in &adapters {
        report("Network", adapter(found))?;
    }
    if !online {
        let advice = "This computer is on no network: join a Wi-Fi, or plug a cable in. Bots need none.";
        report("Network", Problem(advice.to_owned()))?;
    }
    report("Port", port(&network))?;
    report("Phones", web_port(&network))?;
    if !network.mdns {
        let advice = "It is switched off (--no-mdns or WAXSEAL_NO_MDNS), so tables are joined by address.";
        report("mDNS", Note(advice.to_owned()))?;
    } else if online {
        report("mDNS", multicast(&network))?;
        report_tables("Tables", &network, NEARBY_WAIT, Note(NO_TABLE_NEARBY.to_owned()))?;
    }
    if let Some(address) = args.address {
        let direct = NetworkConfig { listen: None, mdns: false, addresses: vec![address] };
        report_tables("Address", &direct, ADDRESS_WAIT, Problem(NO_TABLE_THERE.to_owned()))?;
    }
    report("Firewall", Note(firewall()))?;
    Ok(Exit::Done)
}

fn report(topic: &str, finding: Check) -> Result<(), String> {
    let (mark, text) = match finding {
        Fine(text) => ("ok", text),
        Note(text) => ("note", text),
        Problem(text) => ("PROBLEM", text),
    };
    terminal::print_line(&format!("{mark:<8}{topic:<13}{text}"))
}

fn storage(globals: &Globals) -> Check {
    match waxseal_net::check_data_folder(globals.data_dir.as_deref()) {
        Ok(folder) => Fine(format!("{} can be written.", folder.display())),
        Err(error) => Problem(error.to_string()),
    }
}

fn browser(is_needed: bool) -> Check {
    match (webbrowser::Browser::is_available(), is_needed) {
        (true, true) => Fine("Waxseal opens in this computer's browser, in place of the window.".to_owned()),
        (true, false) => Fine("With --browser, it takes the window's place.".to_owned()),
        (false, true) => Problem("None was found to take the window's place: install one.".to_owned()),
        (false, false) => Note("None was found, so --browser can only print its link.".to_owned()),
    }
}

fn adapter(Adapter { name, ip, up, tunnel, .. }: &Adapter) -> Check {
    match (up, tunnel) {
        (false, _) => Note(format!("{ip} on {name} is not connected.")),
        (true, true) => {
            Note(format!("{ip} on {name} looks virtual. If it is a VPN, let it allow the local network."))
        }
        (true, false) => Fine(format!("{ip} on {name}")),
    }
}

fn port(network: &NetworkConfig) -> Check {
    match waxseal_net::check_listening(network) {
        Ok(port) if network.listen.is_none() && port != DEFAULT_PORT => Note(format!(
            "TCP port {DEFAULT_PORT} is in use, perhaps by Waxseal. Another will be picked, which the lobby shows."
        )),
        Ok(port) => Fine(format!("TCP port {port} is free.")),
        Err(error) => Problem(error.to_string()),
    }
}

fn web_port(network: &NetworkConfig) -> Check {
    match default_web_listen(network.listen).check() {
        Ok(WEB_PORT) => Fine(format!("TCP port {WEB_PORT} is free for their page.")),
        Ok(_) => Note(format!(
            "TCP port {WEB_PORT} is in use, perhaps by Waxseal. Their page will get another, which its link shows."
        )),
        Err(error) => Problem(error.to_string()),
    }
}

fn multicast(network: &NetworkConfig) -> Check {
    match waxseal_net::check_multicast(network, MULTICAST_WAIT) {
        Ok(true) => Fine("This computer hears its own announcements.".to_owned()),
        Ok(false) => Problem(
            "Multicast is blocked on this computer: allow UDP port 5353, or join by address.".to_owned(),
        ),
        Err(error) => Problem(error.to_string()),
    }
}

const NO_TABLE_NEARBY: &str = "None was heard. If a friend has one open, check that you are on the same Wi-Fi, \
                               that it is no guest network, and that no VPN is on; or join by address.";
const NO_TABLE_THERE: &str =
    "No table answers there: check the address in the host's lobby, and the host's firewall.";

fn report_tables(topic: &str, network: &NetworkConfig, wait: Duration, if_none: Check) -> Result<(), String> {
    let SurveyResult { tables, unreachable } = match waxseal_net::survey(network, games::all(), wait) {
        Ok(found) => found,
        Err(error) => return report(topic, Problem(error.to_string())),
    };
    for table in &tables {
        report(topic, Fine(super::tables::describe(table)))?;
    }
    for address in &unreachable {
        report(topic, Problem(super::tables::describe_unreachable(address)))?;
    }
    if tables.is_empty() && unreachable.is_empty() { report(topic, if_none) } else { Ok(()) }
}

/// A computer cannot test its own firewall from outside, so this only gives advice.
fn firewall() -> String {
    let remedy = match std::env::consts::OS {
        "windows" => "mark this network as private, allow Waxseal through Windows Defender Firewall, and \
                      delete its inbound rules that block, which one Cancel in the firewall's question adds"
            .to_owned(),
        "macos" => "allow Waxseal under Firewall in System Settings, and under Local Network allow the \
                    program that it was started from, such as Terminal"
            .to_owned(),
        _ => format!("allow TCP ports {DEFAULT_PORT} and {WEB_PORT} and UDP port 5353 in"),
    };
    format!("If friends or phones cannot reach your table, {remedy}.")
}
