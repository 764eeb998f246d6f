//! Compiled expressions, and the conversions between them.

use super::*;

#[derive(Default)]
pub struct Code(pub Vec<Instruction>);

pub struct Instruction {
    pub op: Op,
    pub span: Span,
    pub assigned: Option<Type>,
}

impl Code {
    pub fn push(&mut self, op: Op, span: Span) {
        self.0.push(Instruction { op, span, assigned: None });
    }

    pub fn push_typed(&mut self, op: Op, span: Span, ty: &Type) {
        self.0.push(Instruction { op, span, assigned: Some(ty.clone()) });
    }

    pub fn append(&mut self, mut other: Self) {
        self.0.append(&mut other.0);
    }

    pub fn calls(&self) -> bool {
        self.0.iter().any(|part| matches!(part.op, Op::Call(..) | Op::CallPointer(_)))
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

    pub fn stored(ty: Type, object: Storage, code: Code, span: Span) -> Self {
        Self { ty, code, home: Some(Home::of(Some(object))), span }
    }

    pub fn then(mut self, op: Op) -> Self {
        self.code.push(op, self.span);
        self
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

    /// A scalar as the integer type `int`.
    pub fn cast_to(self, int: Int) -> Self {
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
            (Kind::Array(element, _), ..) => {
                let pointer = Type::clone(element).qualified(value.ty.constant).pointer();
                Ok(self.confined_address(value)?.typed(pointer))
            }
            (Kind::Function(_), ..) => self.address(value),
            (_, Some(home), Some(scalar)) => {
                if !value.ty.constant {
                    self.refuse_at_startup(value.span)?;
                }
                let ty = value.ty.kind.clone();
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
            None => {}
        }
        Ok(if home.offset == 0 { pointer } else { pointer.then(Op::Offset(home.offset)) })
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
        let value = self.loaded(value)?;
        match (&value.ty.kind, &to.kind) {
            (Kind::Int(_), Kind::Int(int)) | (Kind::Pointer(_), Kind::Int(int @ Int::Bool)) => {
                Ok(value.cast_to(*int))
            }
            (Kind::Int(_) | Kind::Pointer(_), Kind::Pointer(_) | Kind::Int(_))
                if value.constant() == Some(0) =>
            {
                Ok(value.typed(to.clone()))
            }
            (Kind::Pointer(_), Kind::Pointer(_)) => Ok(value.typed(to.clone())),
            (Kind::Struct(from), Kind::Struct(into)) if from == into => Ok(value),
            _ => Err(self.mismatch(&value, to)),
        }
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
