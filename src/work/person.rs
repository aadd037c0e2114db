//! Telling one person from another.

/// The address in `Name <address>`, in lower case. Git tells people apart by it.
pub fn address(person: &str) -> Option<String> {
    let (_, rest) = person.rsplit_once('<')?;
    let (address, _) = rest.split_once('>')?;
    Some(address.trim().to_lowercase()).filter(|address| !address.is_empty())
}

/// Someone with no address could be anybody, and is taken to be the same. No gate opens by that doubt.
pub fn may_be_same(one: &str, other: &str) -> bool {
    address(one).zip(address(other)).is_none_or(|(one, other)| one == other)
}
