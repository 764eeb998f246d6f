//! `scanf` and its kin. The arguments are checked, then all is read, and only then is any stored.

use std::sync::Arc;

use super::arguments::{Argument, Arguments};
use super::numerals::{self, Field, is_space};
use super::{Break, EOF, Misuse, SCAN_COST};
use crate::c::format::{self, Directive, Part, Specifier};
use crate::c::{Formatted, Int, Medium, Passing, Scalar, Type, Types};
use crate::console::{Reader, StreamId};
use crate::machine::{Fault, Host, Machine};

enum Value {
    Scalar(i64),
    Bytes(Vec<u8>),
}

/// Why reading ends before the format does.
#[derive(PartialEq)]
enum Failure {
    Mismatch,
    EndOfInput,
}

impl Machine {
    pub(super) fn scanf<H: Host>(
        &mut self,
        call: Formatted,
        count: usize,
        host: &mut H,
    ) -> Result<i64, Break> {
        let program = Arc::clone(&self.program);
        let mut arguments = self.arguments(call, count, &program);
        let format = self.format(arguments.format)?;
        let targets = self.targets(&format, &mut arguments, call.passing)?;
        let (from, mut values) = (arguments.medium[0], Vec::new());
        let mut read = |reader: &mut Reader| read(&format, reader, &mut values);
        let ending = match call.medium {
            Medium::Standard => self.take(StreamId::STDIN, read)?,
            Medium::Stream => {
                let stream = self.stream(from)?;
                self.take(stream, read)?
            }
            Medium::String | Medium::Buffer => read(&mut Reader::new(&[], &self.string(from)?)),
        };
        let mut stored = 0;
        for ((specifier, target), value) in targets.into_iter().zip(values) {
            match value {
                Value::Scalar(bits) => self.put(target.value, stored_by(specifier), bits, host)?,
                Value::Bytes(ref bytes) => self.put_bytes(target.value, bytes, host)?,
            }
            self.check_filled(specifier, target, &value)?;
            stored += i64::from(specifier.letter != b'n');
        }
        Ok(if ending == Err(Failure::EndOfInput) && stored == 0 { EOF } else { stored })
    }

    /// Where each conversion stores.
    fn targets<'a>(
        &mut self,
        format: &[u8],
        arguments: &mut Arguments<'a>,
        passing: Passing,
    ) -> Result<Vec<(Specifier, Argument<'a>)>, Fault> {
        let mut targets = Vec::new();
        for part in format::directives(format) {
            let Directive { specifier, is_stored, .. } = match part {
                Part::Text(_) => continue,
                Part::Conversion(directive) if directive.is_known() => directive,
                Part::Unsupported(specifier) => Err(Misuse::Unsupported(specifier))?,
                // Reading ends here, which does no harm unless something is still to be read.
                _ if arguments.are_left() => {
                    Err(self.blame(arguments.format, Misuse::BadConversion))?
                }
                _ => break,
            };
            self.charge_bytes(if specifier.letter == b'[' { 256 } else { SCAN_COST })?;
            if !is_stored || specifier.letter == b'%' {
                continue;
            }
            let target = arguments.take(self, specifier)?;
            if let Some(misuse) =
                target.ty().and_then(|ty| misfit(specifier, ty, &self.program.types))
            {
                return Err(self.blame(target, misuse));
            }
            if passing == Passing::WithSizes && b"cs[".contains(&specifier.letter) {
                arguments.skip_size();
            }
            targets.push((specifier, target));
        }
        Ok(targets)
    }

    /// Storing in only the low bytes of an integer works if the others happen to be right.
    fn check_filled(
        &mut self,
        specifier: Specifier,
        target: Argument,
        value: &Value,
    ) -> Result<(), Fault> {
        let pointee = target.ty().and_then(Type::pointee).and_then(Type::scalar);
        let (Some(whole @ Scalar::Int(_)), Scalar::Int(part)) = (pointee, stored_by(specifier))
        else {
            return Ok(());
        };
        let wanted = match value {
            &Value::Scalar(bits) => part.convert(bits),
            Value::Bytes(bytes) if bytes.len() == 1 => bytes[0].into(),
            Value::Bytes(_) => return Ok(()),
        };
        let address = self.memory.resolve(target.value, 0, whole.size(), false);
        let held = address.and_then(|address| self.memory.load(address, whole));
        if whole.size() > part.size() && held != Ok(wanted) {
            return Err(self.blame(target, Misuse::CannotStore(specifier, whole)));
        }
        Ok(())
    }
}

fn stored_by(specifier: Specifier) -> Scalar {
    let (signed, unsigned) = specifier.ints();
    match (specifier.float(), specifier.letter) {
        (Some(float), _) => Scalar::Float(float),
        (_, b'c' | b's' | b'[') => Int::U8.into(),
        (_, b'd' | b'i' | b'n') => signed.into(),
        _ => unsigned.into(),
    }
}

/// What is wrong with an argument of type `ty`, whatever the input.
fn misfit(specifier: Specifier, ty: &Type, types: &Types) -> Option<Misuse> {
    let Some(mut object) = ty.pointee() else { return Some(Misuse::NoAddress(specifier)) };
    // An array or a struct starts with its first part. In a union, any may be meant.
    while let Some(first) = object
        .element()
        .or_else(|| types.members(object).first().filter(|it| !it.overlaid).map(|it| &it.ty))
    {
        object = first;
    }
    let given = object.scalar()?;
    let fits = match (given, stored_by(specifier)) {
        (Scalar::Int(given), Scalar::Int(stored)) => given.size() >= stored.size(),
        (given, stored) => given == stored,
    };
    (!fits).then_some(Misuse::CannotStore(specifier, given))
}

/// Adds to `values` one for each conversion that stores, as far as the input matches.
fn read(format: &[u8], reader: &mut Reader, values: &mut Vec<Value>) -> Result<(), Failure> {
    for part in format::directives(format) {
        match part {
            Part::Text(text) => text.iter().try_for_each(|&byte| expect(byte, reader))?,
            Part::Conversion(directive) if directive.specifier.letter == b'%' => {
                skip_spaces(reader);
                expect(b'%', reader)?;
            }
            Part::Conversion(directive) if directive.is_known() => {
                let value = convert(&directive, reader)?;
                values.extend(directive.is_stored.then_some(value));
            }
            _ => return Err(Failure::Mismatch),
        }
    }
    Ok(())
}

fn skip_spaces(reader: &mut Reader) {
    while reader.take_if(is_space).is_some() {}
}

fn expect(wanted: u8, reader: &mut Reader) -> Result<(), Failure> {
    if is_space(wanted) {
        skip_spaces(reader);
        return Ok(());
    }
    reader.peek().ok_or(Failure::EndOfInput)?;
    reader.take_if(|byte| byte == wanted).map(drop).ok_or(Failure::Mismatch)
}

fn convert(directive: &Directive, reader: &mut Reader) -> Result<Value, Failure> {
    let (specifier, letter) = (directive.specifier, directive.specifier.letter);
    match letter {
        b'n' => return Ok(Value::Scalar(reader.taken() as i64)),
        b'c' | b'[' => {}
        _ => skip_spaces(reader),
    }
    reader.peek().ok_or(Failure::EndOfInput)?;
    let mut field = Field::new(reader, directive.width.or((letter == b'c').then_some(1)));
    let number = match (specifier.float(), letter) {
        (Some(float), _) => numerals::scan_real(&mut field, float),
        (_, b'd') => numerals::integer(&mut field, 10, true),
        (_, b'i') => numerals::integer(&mut field, 0, true),
        (_, b'u') => numerals::integer(&mut field, 10, false),
        (_, b'o') => numerals::integer(&mut field, 8, false),
        (_, b'x' | b'X') => numerals::integer(&mut field, 16, false),
        _ => {
            let members = (letter == b'[').then(|| directive.members());
            let count = field.take_while(|byte| match &members {
                Some(members) => members[usize::from(byte)],
                None => letter == b'c' || !is_space(byte),
            });
            field.text.extend((letter != b'c').then_some(0));
            return if count > 0 { Ok(Value::Bytes(field.text)) } else { Err(Failure::Mismatch) };
        }
    };
    number.map(|it| Value::Scalar(it.bits)).ok_or(Failure::Mismatch)
}
