//! Compiled expressions, and the conversions between them.

use super::*;

#[derive(Clone, Default)]
pub struct Code(pub Vec<Instruction>);

#[derive(Clone)]
pub struct Instruction {
    pub op: Op,
    pub span: Span,
    pub assigned: Option<Type>,
    pub arguments: Option<Box<[(Type, Span)]>>,
}

impl Code {
    pub fn push(&mut self, op: Op, span: Span) {
        self.0.push(Instruction { op, span, assigned: None, arguments: None });
    }

    pub fn push_typed(&mut self, op: Op, span: Span, ty: &Type) {
        self.0.push(Instruction { op, span, assigned: Some(ty.clone()), arguments: None });
    }

    pub fn append(&mut self, mut other: Self) {
        self.0.append(&mut other.0);
    }

    pub fn calls(&self) -> bool {
        self.0.iter().any(|part| matches!(part.op, Op::Call(..) | Op::CallPointer(_)))
    }

    /// Whether running it could change what other code reads.
    pub fn has_effects(&self) -> bool {
        self.calls() || self.0.iter().any(|part| matches!(part.op, Op::Store(..) | Op::Copy(..)))
    }

    pub fn length(&self) -> i32 {
        self.0.len() as i32
    }
}

/// Where a value lies in memory.
#[derive(Clone, Copy)]
pub struct Home {
    /// None if the value's code leaves a pointer to it.
    pub object: Option<Storage>,
    pub offset: u32,
    pub is_member: bool,
}

impl Home {
    pub fn of(object: Option<Storage>) -> Self {
        Self { object, offset: 0, is_member: false }
    }

    pub fn place(self) -> Place {
        self.object.map_or(Place::Pointed(0), Storage::place).shifted(self.offset)
    }
}

pub struct Value {
    pub ty: Type,
    /// With no home, this leaves the value as the top operand, unless it is void.
    pub code: Code,
    pub home: Option<Home>,
    pub span: Span,
}

impl Value {
    pub fn new(ty: impl Into<Type>, op: Op, span: Span) -> Self {
        Self { ty: ty.into(), code: Code::default(), home: None, span }.then(op)
    }

    pub fn void(code: Code, span: Span) -> Self {
        Self { ty: Kind::Void.into(), code, home: None, span }
    }

    pub fn stored(ty: Type, object: Storage, mut code: Code, span: Span) -> Self {
        if let Storage::Indirect(pointer) = object {
            code.push(Op::Load(pointer, Scalar::Pointer), span);
            return Self { ty, code, home: Some(Home::of(None)), span };
        }
        Self { ty, code, home: Some(Home::of(Some(object))), span }
    }

    pub fn then(mut self, op: Op) -> Self {
        self.code.push(op, self.span);
        self
    }

    /// The same, once `code` has run.
    pub fn after(self, mut code: Code) -> Self {
        code.append(self.code);
        Self { code, ..self }
    }

    pub fn typed(self, ty: impl Into<Type>) -> Self {
        Self { ty: ty.into(), ..self }
    }

    pub fn constant(&self) -> Option<i64> {
        match (&self.code.0[..], self.home) {
            ([Instruction { op: Op::Const(value), .. }], None) => Some(*value),
            _ => None,
        }
    }

    /// Whether it is an object of C++'s that is still to be told where to be.
    pub fn is_unplaced(&self) -> bool {
        self.home.is_none() && matches!(self.ty.kind, Kind::Struct(_))
    }

    pub fn is_null(&self) -> bool {
        self.constant() == Some(0) && self.ty.float().is_none()
    }

    /// A number as one of type `ty`, where either may be floating.
    pub fn recast(self, ty: impl Into<Type>) -> Self {
        let ty = ty.into();
        let Some((from, to)) = self.ty.scalar().zip(ty.scalar()).filter(|(from, to)| from != to)
        else {
            return self.typed(ty);
        };
        match self.constant().and_then(|bits| from.cast(to, bits).ok()) {
            Some(bits) => Self::new(ty, Op::Const(bits), self.span),
            None => self.then(Op::Cast(from, to)).typed(ty),
        }
    }

    /// A scalar as the integer type `int`.
    pub fn cast_to(self, int: Int) -> Self {
        if self.ty.float().is_some() {
            return self.recast(int);
        }
        let same_bits = |from: Int| {
            from == int || int.size() == 8 || from < int && (int.is_signed() || !from.is_signed())
        };
        match self.constant() {
            Some(value) => Self::new(int, Op::Const(int.convert(value)), self.span),
            None if self.ty.int().is_some_and(same_bits) => self.typed(int),
            None => self.then(Op::Convert(int)).typed(int),
        }
    }

    /// Code that evaluates this and leaves nothing.
    pub fn discarded(self) -> Code {
        let leaves_operand = match self.home {
            Some(home) => home.object.is_none(),
            None => self.ty.kind != Kind::Void,
        };
        if leaves_operand { self.then(Op::Pop).code } else { self.code }
    }
}

impl Compiler {
    /// Loads a scalar, and turns an array or a function into a pointer. A struct stays put.
    pub(super) fn loaded(&mut self, value: Value) -> Result<Value> {
        match (&value.ty.kind, value.home, value.ty.scalar()) {
            (Kind::Array(element, _) | Kind::VariableArray(element, _), ..) => {
                let pointer = Type::clone(element).qualified(value.ty.constant).pointer();
                Ok(self.confined_address(value)?.typed(pointer))
            }
            (Kind::Function(_), ..) => self.address(value),
            (_, Some(home), Some(scalar)) => {
                let ty = value.ty.kind.clone();
                if !value.ty.constant {
                    self.refuse_at_startup(value.span)?;
                } else if self.time != Time::Running
                    && value.code.0.is_empty()
                    && let Some(key) = home.object.and_then(|object| self.key_of(object))
                    && let Some(&known) = self.constants.get(&key)
                {
                    return Ok(Value::new(ty, Op::Const(known), value.span));
                }
                Ok(Value { home: None, ..value }.then(Op::Load(home.place(), scalar)).typed(ty))
            }
            _ => Ok(value),
        }
    }

    pub(super) fn address(&mut self, value: Value) -> Result<Value> {
        let home = value.home.ok_or_else(|| value.span.error(msg!("c-needs-place")))?;
        let mut pointer = Value { ty: value.ty.pointer(), home: None, ..value };
        match home.object {
            Some(Storage::Local(extent)) => {
                self.refuse_at_startup(pointer.span)?;
                let index =
                    if self.time == Time::Running { self.body.address_of(extent) } else { 0 };
                pointer = pointer.then(Op::LocalAddress(index));
            }
            Some(Storage::Static(index, _)) => pointer = pointer.then(Op::StaticAddress(index)),
            Some(Storage::Indirect(_)) | None => {}
        }
        Ok(match pointer.constant() {
            _ if home.offset == 0 => pointer,
            // `offsetof` measures from NULL.
            Some(0) => Value::new(pointer.ty, Op::Const(home.offset.into()), pointer.span),
            _ => pointer.then(Op::Offset(home.offset)),
        })
    }

    /// An array's address, from which the rest of a struct around it cannot be reached.
    pub(super) fn confined_address(&mut self, array: Value) -> Result<Value> {
        let is_member = array.home.is_some_and(|home| home.is_member);
        let size = self.program.types.size(&array.ty).filter(|_| is_member);
        let address = self.address(array)?;
        Ok(match size {
            Some(size) => address.then(Op::Narrow(size)),
            None => address,
        })
    }

    /// The conversion that an assignment, an argument or a result goes through.
    pub(super) fn converted(&mut self, value: Value, to: &Type) -> Result<Value> {
        if self.is_class(&value.ty) || self.is_class(to) {
            return self.class_converted(value, to);
        }
        self.plainly_converted(value, to)
    }

    /// The same, where no class has a say.
    pub(super) fn plainly_converted(&mut self, value: Value, to: &Type) -> Result<Value> {
        let value = self.loaded(value)?;
        match (&value.ty.kind, &to.kind) {
            (Kind::Int(_) | Kind::Float(_), Kind::Int(int))
            | (Kind::Pointer(_), Kind::Int(int @ Int::Bool)) => Ok(value.cast_to(*int)),
            (Kind::Int(_) | Kind::Float(_), Kind::Float(float)) => Ok(value.recast(*float)),
            (Kind::Pointer(_), Kind::Pointer(target)) => Ok(self.pointing_to(value, target)),
            // gcc only warns of these in C. The machine stops where the pointer is cut or followed.
            (Kind::Int(_), Kind::Pointer(_)) if value.is_null() || !self.is_cpp() => {
                Ok(value.typed(to.clone()))
            }
            (Kind::Pointer(_), Kind::Int(int)) if !self.is_cpp() => Ok(value.recast(*int)),
            (Kind::Struct(from), Kind::Struct(into)) if from == into => Ok(value),
            _ => Err(self.mismatch(&value, to)),
        }
    }

    /// A pointer as one to `target`. A heap block is made as what its `void *` is first taken for.
    pub(super) fn pointing_to(&self, mut pointer: Value, target: &Type) -> Value {
        let was_void = pointer.ty.pointee().is_some_and(|ty| ty.kind == Kind::Void);
        let was_claimed = pointer.code.0.last().is_some_and(|last| last.op == Op::Claim);
        let mut made = target;
        while let Kind::VariableArray(element, _) = &made.kind {
            made = element;
        }
        let is_object = self.program.types.size(made).is_some_and(|size| size > 0);
        if is_object
            && matches!(self.time, Time::Running | Time::Launch)
            && pointer.constant().is_none()
        {
            match pointer.code.0.last_mut() {
                Some(last) if was_claimed => last.assigned = Some(made.unqualified()),
                _ if was_void => {
                    pointer.code.push_typed(Op::Claim, pointer.span, &made.unqualified())
                }
                _ => {}
            }
        }
        pointer.typed(target.clone().pointer())
    }

    pub(super) fn mismatch(&self, value: &Value, wanted: &Type) -> CompileError {
        let (found, wanted) = (self.program.types.name(&value.ty), self.program.types.name(wanted));
        value.span.error(msg!("c-mismatch", found = found, wanted = wanted))
    }

    pub(super) fn wrong_operand(&self, value: &Value) -> CompileError {
        value.span.error(msg!("c-wrong-operand", ty = self.program.types.name(&value.ty)))
    }

    /// Code that leaves a scalar, or the address of a struct to copy.
    pub(super) fn operand(&self, value: Value) -> Result<Code> {
        let Some(home) = value.home else {
            return Ok(value.code);
        };
        let size = self.size_of(&value.ty, value.span)?;
        Ok(value.then(Op::Locate(home.place(), size)).code)
    }

    /// Appends the operation that puts an operand of type `ty` in `place`.
    pub(super) fn put(&self, code: &mut Code, place: Place, ty: &Type, span: Span) -> Result<()> {
        let op = match ty.scalar() {
            Some(scalar) => Op::Store(place, scalar, Keep::Nothing),
            None => Op::Copy(place, self.size_of(ty, span)?),
        };
        code.push_typed(op, span, ty);
        Ok(())
    }

    /// A temporary copy of the struct whose address `code` leaves.
    pub(super) fn captured(&mut self, mut code: Code, ty: Type, span: Span) -> Result<Value> {
        if self.time == Time::Paused {
            // Nothing can change the original.
            return Ok(Value { ty, code, home: Some(Home::of(None)), span });
        }
        let temporary = self.allocate(&ty, span)?;
        code.push(Op::Copy(temporary.place(), self.size_of(&ty, span)?), span);
        Ok(Value::stored(ty, temporary, code, span))
    }
}
