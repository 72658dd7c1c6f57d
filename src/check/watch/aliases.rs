//! Follows a table through the functions that it is passed to or returned from, under other names.

use std::iter::zip;

use super::log::{Kind, Site};

/// Gives the sites of one table the same `table`. Scopes are not told apart.
pub(super) fn unify(sites: &mut [Site]) {
    for (one, other) in pairs(sites) {
        let table_of = |name: &str| {
            let site = sites.iter().find(|site| site.name == name && site.keys > 0);
            site.map_or(name, |site| &site.table).to_owned()
        };
        let (one, other) = (table_of(&one), table_of(&other));
        for site in sites.iter_mut().filter(|site| site.table == one) {
            site.table.clone_from(&other);
        }
    }
}

/// Each parameter with its argument, and each result with the variable that it is kept in.
fn pairs(sites: &[Site]) -> Vec<(String, String)> {
    let of_kind = |kind| sites.iter().filter(move |site| site.kind == kind);
    let mut pairs = Vec::new();
    for function in of_kind(Kind::Enter) {
        let calls = Vec::from_iter(of_kind(Kind::Call).filter(|call| call.name == function.name));
        // A helper that several calls share may be given several tables.
        let [call] = calls[..] else { continue };
        if call.parts.len() == function.parts.len() {
            pairs.extend(zip(function.parts.clone(), call.parts.clone()));
        }
        let result = of_kind(Kind::Return).rfind(|result| function.encloses(result));
        if let (Some(result), Some(kept)) =
            (result, of_kind(Kind::Assign).find(|set| set.encloses(call)))
        {
            pairs.extend(zip(result.parts.clone(), kept.parts.clone()));
        }
    }
    pairs
}
