//! Objects with no name, and their destruction at the end of the full expression.

use super::super::jump::Ending;
use super::*;

/// One that has a destructor.
pub struct Temporary {
    object: Storage,
    ty: Type,
    /// A flag, since `&&` or `?:` may pass it by.
    is_made: Place,
}

fn set(flag: Place, value: bool, span: Span) -> Code {
    let store = Op::Store(flag, Int::Bool.into(), Keep::Nothing);
    Value::new(Int::Bool, Op::Const(value.into()), span).then(store).code
}

impl Compiler {
    /// Gives an unplaced value a place. Any other stays as it is.
    pub(in crate::c::compile) fn placed(&mut self, value: Value) -> Result<Value> {
        if value.is_unplaced() { self.temporary(value) } else { Ok(value) }
    }

    /// A new object with this value.
    pub(super) fn temporary(&mut self, value: Value) -> Result<Value> {
        let (ty, span) = (value.ty.unqualified(), value.span);
        self.temporary_by(&ty, span, |this, target| this.put_in(target, value, span))
    }

    pub(in crate::c::compile) fn temporary_by(
        &mut self,
        ty: &Type,
        span: Span,
        make: impl FnOnce(&mut Self, Target) -> Result<Code>,
    ) -> Result<Value> {
        let object = self.allocate(ty, span)?;
        let mut code = make(self, Target::of(object))?;
        code.0
            .iter_mut()
            .filter(|part| part.span == span && matches!(part.op, Op::Store(..) | Op::Copy(..)))
            .for_each(|part| part.assigned = None);
        if self.traits(ty).destructs && self.time != Time::Never {
            let is_made = self.allocate(&Int::Bool.into(), span)?.place();
            code.append(set(is_made, true, span));
            self.body.temporaries.push(Temporary { object, ty: ty.clone(), is_made });
        }
        Ok(Value::stored(ty.clone(), object, code, span))
    }

    /// A temporary that a reference names lasts as long as the reference.
    pub(super) fn prolong(&mut self, value: &Value) {
        let object = value.home.and_then(|home| home.object);
        let kept = self.body.temporaries.pop_if(|last| Some(last.object) == object);
        if let Some(Temporary { object: object @ Storage::Local(_), ty, .. }) = kept {
            self.body.ends_with(Ending::Object(Target::of(object), ty));
        }
    }

    /// A full expression's code, with the destruction of its temporaries.
    pub(in crate::c::compile) fn completed(&mut self, code: Code, span: Span) -> Result<Code> {
        let (temporaries, mut all) = (std::mem::take(&mut self.body.temporaries), Code::default());
        temporaries.iter().for_each(|temporary| all.append(set(temporary.is_made, false, span)));
        all.append(code);
        for Temporary { object, ty, is_made } in temporaries.into_iter().rev() {
            let destruction = self.destroyed(Target::of(object).value(&ty, span))?;
            all.push(Op::Load(is_made, Int::Bool.into()), span);
            all.push(Op::JumpUnless(destruction.length()), span);
            all.append(destruction);
        }
        Ok(all)
    }
}
