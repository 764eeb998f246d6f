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
            let (name, initializer) = (name_of(declarator)?, initializer.as_ref());
            if class == Some(StorageClass::Static) {
                self.keep_in_unit(name);
            }
            if self.is_cpp() && class != Some(StorageClass::Typedef) {
                let specifiers = &declaration.specifiers;
                code.append(self.cpp_declarator(
                    specifiers,
                    base.clone(),
                    declarator,
                    initializer,
                )?);
                continue;
            }
            let ty = self.derived(base.clone(), declarator)?;
            code.append(std::mem::take(&mut self.body.lengths));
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
                    self.note_uses(&startup);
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
        let Some(initializer) = initializer else {
            return self.bare_variable(name, &ty).map(|(_, code)| code);
        };
        if matches!(ty.kind, Kind::VariableArray(..)) {
            return Err(name.span.error(msg!("c-variable-array-initializer")));
        }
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
        self.note_constant(object, &ty, initializer);
        self.carry_out(filling, cpp::Target::of(object), name.span)
    }

    /// A variable with no value yet, and the code that makes it so each time that it is reached.
    pub(super) fn bare_variable(&mut self, name: &Name, ty: &Type) -> Result<(Storage, Code)> {
        if matches!(ty.kind, Kind::VariableArray(..)) {
            return self.variable_array(name, ty);
        }
        let ((_, object), mut code) = (self.introduce(name, ty)?, Code::default());
        if let Storage::Local(extent) = object {
            code.push(Op::Unset(Place::Local(extent.offset), extent.size), name.span);
        }
        Ok((object, code))
    }

    /// Remembers the value of a `const` number, if that is a constant.
    pub(super) fn note_constant(&mut self, object: Storage, ty: &Type, initializer: &Initializer) {
        let (Initializer::Single(expr), true) = (initializer, ty.constant && ty.is_arithmetic())
        else {
            return;
        };
        let value = self.at_time(Time::Never, |this| {
            let value = this.value(expr)?;
            this.converted(value, ty)
        });
        self.constants.extend(self.key_of(object).zip(value.ok().and_then(|it| it.constant())));
    }

    /// What a variable is listed under among the constants.
    pub(super) fn key_of(&self, object: Storage) -> Option<(Option<FunctionId>, u32)> {
        match object {
            Storage::Local(extent) => Some((Some(self.body.id), extent.offset)),
            Storage::Static(index, _) => Some((None, index)),
            Storage::Indirect(_) => None,
        }
    }

    fn variable_array(&mut self, name: &Name, ty: &Type) -> Result<(Storage, Code)> {
        if self.time != Time::Running {
            return Err(name.span.error(msg!("c-needs-constant")));
        }
        let pointer = self.allocate(&ty.clone().pointer(), name.span)?.place();
        let (handle, span) = (self.body.new_handle(), name.span);
        let mut code = self.size(ty, span)?.then(Op::Extend(handle)).code;
        code.push(Op::Store(pointer, Scalar::Pointer, Keep::Nothing), span);
        self.list(name, ty, Storage::Indirect(pointer))?;
        self.body.ends_with(Ending::Extension(handle));
        Ok((Storage::Indirect(pointer), code))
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
