//! Working out a function template's arguments from those of a call.

use super::overload::decayed;
use super::template::Bound;
use super::*;
use crate::c::syntax::cpp::{TemplateArgument, TemplateParameter};
use crate::c::syntax::{Base, Derivation, TypeName};

impl Compiler {
    /// What `parameters` stand for, as far as the call says. None if the call cannot fit.
    pub(super) fn deduce(
        &self,
        parameters: &[TemplateParameter],
        given: &[Bound],
        patterns: &[TypeName],
        args: &[Arg],
    ) -> Option<Vec<Bound>> {
        let mut bounds: Vec<_> = given.iter().cloned().map(Some).collect();
        bounds.resize(parameters.len().max(given.len()), None);
        let agrees = args.len() <= patterns.len();
        let mut deduction =
            Deduction { compiler: self, parameters, bounds, given: given.len(), agrees };
        for (pattern, arg) in patterns.iter().zip(args) {
            if let Arg::Value(value) = arg {
                deduction.parameter(pattern, &value.ty);
            }
        }
        deduction.agrees.then(|| deduction.bounds.into_iter().map_while(|bound| bound).collect())
    }
}

/// Matches parameters as they are written with the types of arguments. Where the two differ in
/// shape nothing is learnt, and the choice among overloads judges.
struct Deduction<'a> {
    compiler: &'a Compiler,
    parameters: &'a [TemplateParameter],
    bounds: Vec<Option<Bound>>,
    /// So many were written out, and are not deduced.
    given: usize,
    agrees: bool,
}

impl Deduction<'_> {
    fn parameter(&mut self, pattern: &TypeName, actual: &Type) {
        let actual = match pattern.declarator.derivations.last() {
            Some(Derivation::Reference) => actual.clone(),
            _ => decayed(actual),
        };
        self.derived(pattern, &pattern.declarator.derivations, &actual);
    }

    fn derived(&mut self, pattern: &TypeName, derivations: &[Derivation], actual: &Type) {
        let Some((outermost, inner)) = derivations.split_last() else {
            return self.base(pattern, actual);
        };
        let within = match (outermost, &actual.kind) {
            (Derivation::Reference, _) => Some(actual.referent().unwrap_or(actual).clone()),
            (Derivation::Array(Some(length)), Kind::Array(element, Some(count))) => {
                self.number(length, Bound::Number((*count).into()));
                Some(Type::clone(element).qualified(actual.constant))
            }
            (Derivation::Function { parameters, .. }, _) => {
                actual.pointee().unwrap_or(actual).signature().map(|signature| {
                    for (parameter, ty) in parameters.iter().zip(&signature.parameters) {
                        self.parameter(parameter, ty);
                    }
                    signature.result.clone()
                })
            }
            _ => actual.pointee().cloned(),
        };
        within.inspect(|within| self.derived(pattern, inner, within));
    }

    fn base(&mut self, pattern: &TypeName, actual: &Type) {
        let Base::Path(path) = &pattern.specifiers.base else { return };
        let Some(arguments) = &path.last.arguments else {
            let ty =
                if pattern.specifiers.constant { actual.unqualified() } else { actual.clone() };
            return self.bind(&path.last.name.text, Bound::Type(ty));
        };
        let compiler = self.compiler;
        let instance = compiler
            .lineage(actual)
            .filter_map(|ty| compiler.class(ty))
            .find(|class| class.tag() == Some(&path.last.name.text));
        let bounds = instance
            .and_then(|class| class.instance_of.as_ref())
            .map_or(&[][..], |(_, bounds)| bounds);
        for (argument, bound) in arguments.iter().zip(bounds) {
            match (argument, bound) {
                (TemplateArgument::Type(name), Bound::Type(ty)) => {
                    self.derived(name, &name.declarator.derivations, ty)
                }
                (TemplateArgument::Value(expr), Bound::Number(_)) => {
                    self.number(expr, bound.clone())
                }
                _ => {}
            }
        }
    }

    fn number(&mut self, pattern: &Expr, bound: Bound) {
        if let ExprKind::Name(name) = &pattern.kind {
            self.bind(name, bound);
        }
    }

    fn bind(&mut self, name: &str, bound: Bound) {
        let is_it = |it: &TemplateParameter| it.name.as_ref().is_some_and(|it| &*it.text == name);
        if let Some(index) =
            self.parameters.iter().position(is_it).filter(|&index| index >= self.given)
        {
            self.agrees &= *self.bounds[index].get_or_insert(bound.clone()) == bound;
        }
    }
}
