//! What a program's view makes once and then keeps: textures, render targets and
//! materials. They need a window, so they cannot live among the rules.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::rc::Rc;

/// Each value, under the function that made it.
#[derive(Default)]
pub struct Assets(RefCell<Vec<(TypeId, Rc<dyn Any>)>>);

impl Assets {
    pub fn get<T: 'static, F: FnOnce() -> T + 'static>(
        &self,
        load: F,
    ) -> Rc<T> {
        // Each function has a type of its own. A closure that captured a name
        // would have one type for all its names, and give the first for ever.
        const {
            assert!(size_of::<F>() == 0, "a loader may capture nothing");
        }
        let loader = TypeId::of::<F>();
        let asset = self.find(loader).unwrap_or_else(|| {
            let asset: Rc<dyn Any> = Rc::new(load());
            self.0.borrow_mut().push((loader, Rc::clone(&asset)));
            asset
        });
        asset.downcast().expect("a function always gives the same type")
    }

    fn find(&self, loader: TypeId) -> Option<Rc<dyn Any>> {
        let all = self.0.borrow();
        let (_, asset) = all.iter().find(|(known, _)| *known == loader)?;
        Some(Rc::clone(asset))
    }
}
