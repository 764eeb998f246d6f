//! Calls of functions, methods and objects, and returns from them.

use super::super::call::Argument;
use super::overload::Offer;
use super::template::Bound;
use super::*;

/// g++ evaluates arguments from the right, unless the language fixes that the first comes first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Order {
    FirstFirst,
    FirstLast,
}

/// What becomes of a call.
#[derive(Clone, Copy)]
pub struct Site {
    pub order: Order,
    pub used: bool,
    pub span: Span,
}

impl Compiler {
    pub(in crate::c::compile) fn cpp_call(
        &mut self,
        callee: &Expr,
        arguments: &[Expr],
        used: bool,
        span: Span,
    ) -> Result<Value> {
        let (mut object, mut bounds) = (None, Vec::new());
        let callees = match &callee.kind {
            // The library moves an object as bytes, unless the user's code could tell.
            ExprKind::Name(name)
                if &**name == "__is_heard"
                    && let [pointer] = arguments =>
            {
                let ty = self.at_time(Time::Never, |this| this.rvalue(pointer))?.ty;
                let is_heard = ty.pointee().is_some_and(|ty| self.traits(ty).is_heard);
                return Ok(Value::new(Int::Bool, Op::Const(is_heard.into()), span));
            }
            ExprKind::Name(name) => self.functions_named(name),
            ExprKind::Cpp(cpp) if let CppExpr::Path(path) = &**cpp => {
                bounds = self.explicit_bounds(path)?;
                if let Symbol::Overloads(callees) = self.resolve(path)? {
                    Some(callees)
                } else {
                    None
                }
            }
            ExprKind::Member(whole, name) => {
                let whole = self.value(whole)?;
                let methods = self.methods(&whole.ty, &name.text);
                if &*name.text == DESTRUCTOR {
                    return Ok(Value::void(self.destroyed(whole)?, span));
                } else if methods.is_empty() {
                    let member = Value { span: callee.span, ..self.member_of(whole, name)? };
                    return self.call_value(member, arguments, used, span);
                }
                self.check_access(&whole.ty, name)?;
                object = Some(whole);
                Some(methods)
            }
            _ => None,
        };
        let Some(callees) = callees else {
            let function = self.value(callee)?;
            return self.call_value(function, arguments, used, span);
        };
        let args = self.args(arguments)?;
        let name = self.program.source.excerpt(callee.span).to_owned();
        self.call_among(
            &callees,
            &bounds,
            object,
            args,
            &name,
            Site { order: Order::FirstFirst, used, span },
        )
    }

    fn call_among(
        &mut self,
        callees: &[Callee],
        bounds: &[Bound],
        object: Option<Value>,
        mut args: Vec<Arg>,
        name: &str,
        site: Site,
    ) -> Result<Value> {
        let span = site.span;
        let (is_given, object) = (object.is_some(), object.or_else(|| self.this(span)));
        let offer =
            Offer { object: object.as_ref().map(|it| &it.ty), bounds, ..Offer::of(&args, span) };
        let id = self.chosen(callees, offer, name)?;
        let Some(class) = self.object_of(id) else {
            let unused = object.filter(|_| is_given).map(Value::discarded).unwrap_or_default();
            return Ok(self
                .call_function(id, args, Site { order: Order::FirstLast, ..site })?
                .after(unused));
        };
        let object = object.filter(|object| self.is_kind_of(&object.ty, class));
        args.insert(
            0,
            Arg::Value(object.ok_or_else(|| span.error(msg!("c-needs-object", name = name)))?),
        );
        self.call_function(id, args, site)
    }

    pub(super) fn call_method(&mut self, object: Value, name: &str, used: bool) -> Result<Value> {
        let (methods, span) = (self.methods(&object.ty, name), object.span);
        if methods.is_empty() {
            return Err(span.error(msg!(
                "c-no-member",
                ty = self.program.types.name(&object.ty),
                name = name
            )));
        }
        self.call_among(
            &methods,
            &[],
            Some(object),
            Vec::new(),
            name,
            Site { order: Order::FirstLast, used, span },
        )
    }

    /// Calls what the prelude has for the compiler.
    pub(super) fn call_library(
        &mut self,
        name: &str,
        values: Vec<Value>,
        used: bool,
        span: Span,
    ) -> Result<Value> {
        let (callees, args) =
            (self.free_functions(name), values.into_iter().map(Arg::Value).collect());
        self.call_among(
            &callees,
            &[],
            None,
            args,
            name,
            Site { order: Order::FirstLast, used, span },
        )
    }

    /// A call through a pointer, or of an object's `operator()`.
    fn call_value(
        &mut self,
        function: Value,
        arguments: &[Expr],
        used: bool,
        span: Span,
    ) -> Result<Value> {
        let mut args = self.args(arguments)?;
        if self.is_class(&function.ty) {
            args.insert(0, Arg::Value(function));
            return self.operator("()", args, used, span);
        }
        let function = self.loaded(function)?;
        let signature = self.signature_of(&function, args.len(), span)?;
        let passed = self.all_passed(args, &signature.parameters, &function)?;
        self.invoke(function, &signature, passed, used, span)
    }

    /// A method's object is the first of `args`. A constructor has none, and gives an unplaced value.
    pub(super) fn call_function(
        &mut self,
        id: FunctionId,
        mut args: Vec<Arg>,
        site: Site,
    ) -> Result<Value> {
        let (span, function) = (site.span, self.program.function(id));
        self.refuse_at_startup(span)?;
        let (name, is_exit) = (function.name.clone(), function.hidden && &*function.name == "exit");
        let pointer = Value::new(function.ty.clone().pointer(), Op::FunctionAddress(id), span);
        let mut signature =
            function.ty.signature().cloned().unwrap_or_else(|| Signature::of(Vec::new()));
        let routine = self.cpp.routines.get(&id);
        let is_constructor = routine.is_some_and(|routine| &*routine.key == CONSTRUCTOR);
        let (object, parameters) = (self.object_of(id).cloned(), self.parameters_of(id).to_vec());
        let object_arg = (object.is_some() && !is_constructor).then(|| args.remove(0));
        let (wanted, given) = (parameters.len(), args.len());
        let defaults = routine.map_or(&[][..], |it| it.defaults.get(given..).unwrap_or_default());
        let defaults: Vec<Rc<Expr>> = defaults.iter().map_while(Clone::clone).collect();
        if given + defaults.len() < wanted || given > wanted && !signature.variadic {
            return Err(span.error(msg!(
                "c-argument-count",
                name = &*name,
                wanted = wanted,
                given = given
            )));
        }
        let context = routine.filter(|_| !defaults.is_empty()).map(|it| it.context.clone());
        let mut passed = Vec::new();
        if let Some((arg, class)) = object_arg.zip(object.clone()) {
            passed.push(self.passed(arg, &Kind::Reference(class.into()).into())?);
        }
        passed.extend(self.all_passed(args, &parameters, &pointer)?);
        if let Some(context) = context {
            passed.extend(self.within(context, span, |this| {
                let args = defaults.iter().map(|expr| this.arg(expr)).collect::<Result<_>>()?;
                this.all_passed(args, &parameters[given..], &pointer)
            })?);
        }
        let mut early = Code::default();
        if let [first, rest @ ..] = &mut passed[..]
            && site.order == Order::FirstFirst
            && (first.code.has_effects() || rest.iter().any(|it| it.code.has_effects()))
            && let Ok(over @ 1..) = u8::try_from(rest.len())
        {
            early = std::mem::take(&mut first.code);
            first.code.push(Op::Raise(over), span);
        }
        if is_exit && let Some(status) = passed.first_mut() {
            status.code.append(self.finish(span)?);
        }
        let made = object.filter(|_| is_constructor);
        signature.parameters.drain(..usize::from(made.is_some()));
        let value = self.invoke(pointer, &signature, passed, site.used, span)?.after(early);
        Ok(if let Some(class) = made { unplaced(value.code, class, span) } else { value })
    }

    /// Destroys the objects of static storage.
    pub(in crate::c::compile) fn finish(&mut self, span: Span) -> Result<Code> {
        self.call_library("__finish", Vec::new(), false, span).map(Value::discarded)
    }

    fn all_passed(
        &mut self,
        args: Vec<Arg>,
        parameters: &[Type],
        function: &Value,
    ) -> Result<Vec<Argument>> {
        let pass = |(index, arg): (usize, Arg)| match (parameters.get(index), arg) {
            (Some(parameter), arg) => self.passed(arg, parameter),
            (None, Arg::Value(value)) => {
                let value = self.placed(value)?;
                self.further_argument(value, function)
            }
            (None, Arg::Braces(list)) => Err(list.span().error(msg!("c-late-initializer"))),
        };
        args.into_iter().enumerate().map(pass).collect()
    }

    fn passed(&mut self, arg: Arg, ty: &Type) -> Result<Argument> {
        let span = arg.span();
        let object = if let Some(referent) = ty.referent() {
            self.bound(arg, referent)?
        } else if self.is_managed(ty) {
            let made = self.made(arg, ty)?;
            self.temporary(made)?
        } else {
            let value = self.coerced(arg, ty)?;
            return self.argument(value, ty);
        };
        Ok(Argument { code: self.address(object)?.code, ty: ty.clone(), span })
    }

    /// What a `return` leaves, and whether that is an operand.
    pub(in crate::c::compile) fn cpp_result(&mut self, expr: &Expr) -> Result<(Code, bool)> {
        let ty = self.body.result.clone();
        if let Some(referent) = ty.referent() {
            let arg = Arg::Value(self.lvalue(expr)?);
            let object = self.bound(arg, referent)?;
            return Ok((self.address(object)?.code, true));
        }
        let Some(result) = self.body.made_result else {
            let arg = self.arg(expr)?;
            return Ok((self.passed(arg, &ty)?.code, true));
        };
        if let ExprKind::Name(name) = &expr.kind
            && matches!(self.lookup(name), Some(Symbol::Variable(_, storage)) if *storage == result)
        {
            return Ok((Code::default(), false));
        }
        let arg = self.arg(expr)?;
        let made = self.made(arg, &ty)?;
        Ok((self.put_in(Target::of(result), made, expr.span)?, false))
    }
}

/// `code` ends in a call that is to get, before its other arguments, the place of a `ty` to make.
pub fn unplaced(mut code: Code, ty: Type, span: Span) -> Value {
    if let Some(Op::Call(_, call) | Op::CallPointer(call)) =
        code.0.last_mut().map(|last| &mut last.op)
    {
        *call = Call { arguments: call.arguments + 1, result_is_used: false };
    }
    Value { ty, code, home: None, span }
}
