//! Wide text, to and from the program's encoding.

use super::SCAN_COST;
use crate::c::wide;
use crate::machine::{Fault, Host, Machine};

impl Machine {
    /// The `wchar_t` at `pointer` before a 0, or the first `most`.
    pub(super) fn wide_string(&mut self, pointer: i64, most: usize) -> Result<Vec<u32>, Fault> {
        let (wchar, mut units) = (self.program.wchar(), Vec::new());
        while units.len() < most {
            let past = units.len() as u32 * wchar.size();
            let address = self.resolve(pointer, past, wchar.size(), false)?;
            match self.load(address, wchar.into())? {
                0 => break,
                unit => units.push(unit as u32),
            }
        }
        self.charge_bytes(units.len() as u32 * SCAN_COST)?;
        Ok(units)
    }

    /// A letter that the encoding lacks becomes `?`.
    pub(super) fn narrowed(&self, units: &[u32]) -> Vec<u8> {
        let encoded =
            |letter: char| match self.program.encoding.encode(letter.encode_utf8(&mut [0; 4])) {
                (bytes, _, false) => bytes.into_owned(),
                _ => b"?".to_vec(),
            };
        wide::text(units).chars().flat_map(encoded).collect()
    }

    /// What the string at `pointer` says.
    fn words(&mut self, pointer: i64) -> Result<String, Fault> {
        let bytes = self.string(pointer)?;
        Ok(self.program.encoding.decode_without_bom_handling(&bytes).0.into_owned())
    }

    /// `mbstowcs` if it `widens`, or else `wcstombs`.
    pub(super) fn recode<H: Host>(
        &mut self,
        widens: bool,
        [to, from, most, _]: [i64; 4],
        host: &mut H,
    ) -> Result<i64, Fault> {
        let wchar = self.program.wchar();
        let (mut bytes, unit) = if widens {
            (wide::bytes(self.words(from)?.chars().map(u32::from), wchar), wchar.size() as usize)
        } else {
            let units = self.wide_string(from, usize::MAX)?;
            (self.narrowed(&units), 1)
        };
        let (length, most) = (bytes.len() / unit, usize::try_from(most).unwrap_or(usize::MAX));
        if to == 0 {
            return Ok(length as i64);
        }
        bytes.resize(most.min(length + 1) * unit, 0);
        self.put_bytes(to, &bytes, host)?;
        Ok(length.min(most) as i64)
    }
}
