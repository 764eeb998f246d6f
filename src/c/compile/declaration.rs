//! Declarations of variables, types and functions.

use super::jump::Ending;
use super::typing::name_of;
use super::*;
use crate::c::syntax::{Declaration, Initializer, StorageClass};

impl Compiler {
    /// The code that brings the declaration's local variables into being.
    pub(super) fn declaration(&mut self, declaration: &Declaration) -> Result<Code> {
        let (base, class) =
            (self.base_type(&declaration.specifiers)?, declaration.specifiers.class);
        let mut code = Code::default();
        for (declarator, initializer) in &declaration.items {
            let (name, ty) = (name_of(declarator)?, self.derived(base.clone(), declarator)?);
            let initializer = initializer.as_ref();
            code.append(std::mem::take(&mut self.body.lengths));
            if class == Some(StorageClass::Static) {
                self.keep_in_unit(name);
            }
            match (class, &ty.kind) {
                (Some(StorageClass::Typedef), _) | (_, Kind::Function(_))
                    if let Some(initializer) = initializer =>
                {
                    return Err(initializer.span().error(msg!("c-unexpected", token = "=")));
                }
                (Some(StorageClass::Typedef), _) => {
                    self.program.types.christen(&ty, &name.text);
                    self.declare(name, Symbol::Type(ty))?;
                }
                (_, Kind::Function(_)) => {
                    let id = self.prototype(name, ty)?;
                    if !self.at_file_scope() {
                        self.scope().names.insert(name.text.clone(), Symbol::Function(id));
                    }
                }
                (Some(StorageClass::Extern), _) if !self.at_file_scope() => {
                    let (ty, object) = self.global(name, &ty)?;
                    self.declare(name, Symbol::Variable(ty, object))?;
                }
                (None, _) if !self.at_file_scope() => {
                    code.append(self.variable(name, ty, initializer)?)
                }
                _ => {
                    let startup =
                        self.at_time(Time::Startup, |this| this.variable(name, ty, initializer))?;
                    self.startup.append(startup);
                }
            }
        }
        Ok(code)
    }

    fn variable(
        &mut self,
        name: &Name,
        ty: Type,
        initializer: Option<&Initializer>,
    ) -> Result<Code> {
        if matches!(ty.kind, Kind::VariableArray(..)) {
            return self.variable_array(name, ty, initializer);
        }
        let Some(initializer) = initializer else {
            let mut code = Code::default();
            if let (_, Storage::Local(extent)) = self.introduce(name, &ty)? {
                code.push(Op::Unset(Place::Local(extent.offset), extent.size), name.span);
            }
            return Ok(code);
        };
        // A variable may point to itself, unless its size comes from its initializer.
        let sized = self.program.types.size(&ty).is_some() || self.at_file_scope();
        let ty = if sized { self.introduce(name, &ty)?.0 } else { ty };
        let filling = self.filling(&ty, initializer)?;
        let object = match self.lookup(&name.text) {
            Some(Symbol::Variable(known, object)) if sized && *known == filling.ty => *object,
            _ => self.introduce(name, &filling.ty)?.1,
        };
        if let Storage::Static(index, _) = object
            && !self.linker.initialized.insert(index)
        {
            return Err(redefined(name));
        }
        if ty.constant
            && let Some(value) = self.constant_of(&ty, initializer)
        {
            self.constants.extend(self.key_of(object).map(|key| (key, value)));
        }
        self.carry_out(filling, object, name.span)
    }

    fn constant_of(&mut self, ty: &Type, initializer: &Initializer) -> Option<i64> {
        let (Initializer::Single(expr), true) = (initializer, ty.is_arithmetic()) else {
            return None;
        };
        let value = self.at_time(Time::Never, |this| {
            let value = this.value(expr)?;
            this.converted(value, ty)
        });
        value.ok()?.constant()
    }

    /// What a variable is listed under among the constants.
    pub(super) fn key_of(&self, object: Storage) -> Option<(Option<FunctionId>, u32)> {
        match object {
            Storage::Local(extent) => Some((Some(self.body.id), extent.offset)),
            Storage::Static(index, _) => Some((None, index)),
            Storage::Indirect(_) => None,
        }
    }

    fn variable_array(
        &mut self,
        name: &Name,
        ty: Type,
        initializer: Option<&Initializer>,
    ) -> Result<Code> {
        self.refuse_at_startup(name.span)?;
        let pointer = self.allocate(&ty.clone().pointer(), name.span)?.place();
        let (handle, span) = (self.body.new_handle(), name.span);
        let mut code = self.size(&ty, span)?.then(Op::Extend(handle)).code;
        code.push(Op::Store(pointer, Scalar::Pointer, Keep::Nothing), span);
        self.list(name, &ty, Storage::Indirect(pointer))?;
        self.body.ends_with(Ending::Extension(handle));
        match initializer {
            Some(_) => Err(span.error(msg!("c-variable-array-initializer"))),
            None => Ok(code),
        }
    }

    /// Gives a variable its storage and its name. A global may turn out to be of a fuller type.
    pub(super) fn introduce(&mut self, name: &Name, ty: &Type) -> Result<(Type, Storage)> {
        if self.at_file_scope() {
            return self.global(name, ty);
        }
        let object = self.allocate(ty, name.span)?;
        self.list(name, ty, object)?;
        if let Storage::Local(extent) = object {
            self.body.ends_with(Ending::Local(extent));
        }
        Ok((ty.clone(), object))
    }

    /// Names one of the function's variables.
    pub(super) fn list(&mut self, name: &Name, ty: &Type, storage: Storage) -> Result<()> {
        self.declare(name, Symbol::Variable(ty.clone(), storage))?;
        let (scope, name) = (self.scope_of(name), name.text.clone());
        self.body.frame.variables.push(Variable { name, ty: ty.clone(), storage, scope });
        Ok(())
    }
}
