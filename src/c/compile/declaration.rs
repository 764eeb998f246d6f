//! Declarations of variables, types and functions.

use super::typing::name_of;
use super::*;
use crate::c::syntax::{Declaration, Initializer, StorageClass};

impl Compiler {
    /// The code that brings the declaration's local variables into being.
    pub(super) fn declaration(&mut self, declaration: &Declaration) -> Result<Code> {
        let base = self.base_type(&declaration.specifiers)?;
        let mut code = Code::default();
        for (declarator, initializer) in &declaration.items {
            let (name, ty) = (name_of(declarator)?, self.derived(base.clone(), declarator)?);
            let initializer = initializer.as_ref();
            match (declaration.specifiers.class, &ty.kind) {
                (Some(StorageClass::Typedef), _) | (_, Kind::Function(_))
                    if let Some(initializer) = initializer =>
                {
                    return Err(initializer.span().error(msg!("c-unexpected", token = "=")));
                }
                (Some(StorageClass::Typedef), _) => self.declare(name, Symbol::Type(ty))?,
                (_, Kind::Function(_)) => {
                    self.prototype(name, ty)?;
                }
                (Some(StorageClass::Extern), _) if !self.at_file_scope() => {
                    let global = self.scopes[0].names.get(&name.text).cloned();
                    self.declare(name, global.ok_or_else(|| self.unknown(&name.text, name.span))?)?;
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
        let Some(initializer) = initializer else {
            let mut code = Code::default();
            if let Storage::Local(extent) = self.introduce(name, &ty)? {
                code.push(Op::Unset(Place::Local(extent.offset), extent.size), name.span);
            }
            return Ok(code);
        };
        if self.at_file_scope() && !self.initialized.insert(name.text.clone()) {
            return Err(redefined(name));
        }
        // A variable may point to itself, unless its size comes from its initializer.
        let sized = self.program.types.size(&ty).is_some();
        let early = sized.then(|| self.introduce(name, &ty)).transpose()?;
        let filling = self.filling(&ty, initializer)?;
        let object = early.map_or_else(|| self.introduce(name, &filling.ty), Ok)?;
        self.carry_out(filling, object, name.span)
    }

    pub(super) fn introduce(&mut self, name: &Name, ty: &Type) -> Result<Storage> {
        // At file scope C lets a variable be declared again.
        if self.at_file_scope()
            && let Some(Symbol::Variable(earlier, object)) = self.lookup(&name.text)
            && earlier == ty
        {
            return Ok(*object);
        }
        let object = self.allocate(ty, name.span)?;
        self.declare(name, Symbol::Variable(ty.clone(), object))?;
        let scope = self.scope_of(name);
        let variable =
            Variable { name: name.text.clone(), ty: ty.clone(), place: object.place(), scope };
        if self.at_file_scope() {
            self.program.globals.push(variable);
        } else {
            self.body.frame.variables.push(variable);
        }
        Ok(object)
    }

    pub(super) fn prototype(&mut self, name: &Name, ty: Type) -> Result<FunctionId> {
        let id = match self.scopes[0].names.get(&name.text) {
            Some(Symbol::Function(id)) => *id,
            Some(_) => return Err(redefined(name)),
            None => self.add_function(name.text.clone(), ty.clone(), name.span),
        };
        let function = &mut self.program.functions[id.0 as usize];
        if function.ty != ty {
            // `f()` says nothing about the parameters.
            match (&function.ty.kind, &ty.kind) {
                (Kind::Function(old), Kind::Function(new))
                    if old.result == new.result && new.parameters.is_empty() => {}
                (Kind::Function(old), Kind::Function(new))
                    if old.result == new.result
                        && old.parameters.is_empty()
                        && function.body == Definition::Undefined =>
                {
                    function.ty = ty
                }
                _ => return Err(name.span.error(msg!("c-conflicting", name = &*name.text))),
            }
        }
        if self.program.source.is_header(name.span.file) && function.body == Definition::Undefined {
            function.body =
                Library::named(&name.text).map_or(Definition::Foreign, Definition::Library);
        }
        self.scopes[0].names.insert(name.text.clone(), Symbol::Function(id));
        self.program.names.record(name.text.clone(), Symbol::Function(id), None);
        Ok(id)
    }

    pub(super) fn add_function(&mut self, name: Arc<str>, ty: Type, span: Span) -> FunctionId {
        let function =
            Function { name, ty, span, body: Definition::Undefined, frame: FrameLayout::default() };
        self.program.functions.push(function);
        FunctionId(self.program.functions.len() as u32 - 1)
    }
}
