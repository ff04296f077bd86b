//! How the game's own rules call Robotic, which a scene may not use and a build may not hold.

/// Calls one of `robotic::hooks` if Robotic is on. Otherwise it gives what follows `else`.
macro_rules! hook {
    ($name:ident($game:expr $(, $argument:expr)*)) => {
        hook!($name($game $(, $argument)*) else ())
    };
    ($name:ident($game:expr $(, $argument:expr)*) else $otherwise:expr) => {{
        #[cfg(feature = "robotic")]
        let answer = match $game.robotic.is_on {
            true => $crate::games::megazeux::robotic::hooks::$name($game $(, $argument)*),
            false => $otherwise,
        };
        #[cfg(not(feature = "robotic"))]
        let answer = {
            let _ = (&$game, $(&$argument),*);
            $otherwise
        };
        answer
    }};
}
pub(super) use hook;
