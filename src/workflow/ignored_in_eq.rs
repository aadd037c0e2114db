/// What was found while reading, such as a position. An edit moves it, so it takes no part in equality.
#[derive(Clone, Default)]
pub struct IgnoredInEq<T>(pub T);

impl<T> PartialEq for IgnoredInEq<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for IgnoredInEq<T> {}
