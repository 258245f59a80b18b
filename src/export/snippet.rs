//! HTML for a blog post.

/// The page's address once it is hosted, from what someone typed. `None` unless it is a web
/// address.
pub fn hosted_address(typed: &str) -> Option<String> {
    let address = typed.trim().split(['?', '#']).next()?;
    let (scheme, rest) = address.split_once("://").unwrap_or(("https", address));
    let host = rest.split('/').next()?;
    let (name, port) = host.split_once(':').unwrap_or((host, "0"));
    let is_host = (name.contains('.') || name == "localhost")
        && port.parse::<u64>().is_ok()
        && !host.contains([' ', '\\']);
    let scheme = scheme.to_ascii_lowercase();
    (is_host && ["http", "https"].contains(&scheme.as_str()))
        .then(|| format!("{scheme}://{}", rest.replace(' ', "%20")))
}

/// The lines that follow heights and pass picks on. Pasting them twice does no harm.
const HOST_SCRIPT: &str = include_str!("../../static/host.js");

/// A frame that differs from its page in `color-scheme` cannot be transparent.
pub fn iframe(address: &str, title: &str, with_script: bool) -> String {
    let address = escaped(address);
    let title = escaped(title);
    let frame = format!(
        "<iframe src=\"{address}\" title=\"{title}\" width=\"600\" height=\"400\" \
         loading=\"lazy\" style=\"border:0;max-width:100%;color-scheme:normal\"></iframe>"
    );
    if with_script { format!("{frame}\n<script>\n{HOST_SCRIPT}</script>") } else { frame }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_web_address_is_taken_as_the_host() {
        assert_eq!(
            hosted_address(" example.org/my penney/?x=1").as_deref(),
            Some("https://example.org/my%20penney/")
        );
        assert_eq!(
            hosted_address("HTTP://localhost:8000").as_deref(),
            Some("http://localhost:8000")
        );
        for text in
            ["", "file:///penney.html", "javascript:alert(1.0)", "C:\\penney.html", "my blog"]
        {
            assert_eq!(hosted_address(text), None, "{text}");
        }
    }

    #[test]
    fn a_title_cannot_leave_its_attribute() {
        assert!(
            iframe("https://example.org/?a=1&b=2", "\"><b>", false)
                .contains(r#"?a=1&amp;b=2" title="&quot;&gt;&lt;b&gt;""#)
        );
    }
}
