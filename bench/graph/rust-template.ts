import type { Imports, Module, Template } from './generated.ts';

export const rustTemplate: Template = {
  language: 'Rust',
  project: (packages) => [
    ['Cargo.toml', '[package]\nname = "generated"\nversion = "1.0.0"\nedition = "2021"\n'],
    ['src/lib.rs', packages.map((pkg) => `pub mod area${pkg};\n`).join('')],
  ],
  barrel: (pkg, modules) => [
    `src/area${pkg}/mod.rs`,
    modules.map(({ id }) => `mod orders${id};\npub use orders${id}::*;\n`).join(''),
  ],
  base: (self) => [pathOf(self), baseText(self)],
  module: (self, imports) => [pathOf(self), moduleText(self, imports)],
};

function pathOf(self: Module): string {
  return `src/area${self.package}/orders${self.id}.rs`;
}

function baseText({ id }: Module): string {
  return `pub trait Service${id} {
    fn events(&mut self) -> &mut Vec<String>;

    fn record(&mut self, event: &str) {
        self.events().push(event.to_owned());
    }
}
`;
}

function moduleText({ id }: Module, { sibling, base, distant, core }: Imports): string {
  return `use std::collections::HashMap;

use super::orders${base.id}::Service${base.id};
use super::orders${sibling.id}::{total_of${sibling.id}, Orders${sibling.id}};
use crate::area${core.package}::format_order${core.id};
use crate::area${distant.package}::{create_orders${distant.id}, Orders${distant.id}};

const MOST_ORDERS: usize = 100;

#[derive(Clone, Debug)]
pub struct Order${id} {
    pub id: String,
    pub prices: Vec<f64>,
    pub note: Option<String>,
}

/// Keeps the open orders of one account, and hands the rest to an archive.
#[derive(Default)]
pub struct Orders${id} {
    archive: Option<Box<Orders${distant.id}>>,
    open: HashMap<String, Order${id}>,
    events: Vec<String>,
}

impl Service${base.id} for Orders${id} {
    fn events(&mut self) -> &mut Vec<String> {
        &mut self.events
    }
}

impl Orders${id} {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, order: Order${id}) -> Result<&mut Self, String> {
        if self.open.len() >= MOST_ORDERS {
            return Err(format!("Too many orders: {}", format_order${core.id}(&order.id, &order.prices)));
        }
        self.open.insert(order.id.clone(), order);
        self.record("added");
        Ok(self)
    }

    pub fn has(&self, id: &str) -> bool {
        self.open.contains_key(id) || self.archive.as_ref().is_some_and(|archive| archive.has(id))
    }

    pub fn close(&mut self, id: &str) -> Option<f64> {
        match self.open.remove(id) {
            Some(order) => Some(total_of${sibling.id}(&order.prices)),
            None => self.archive.as_mut()?.close(id),
        }
    }
}

pub fn create_orders${id}(orders: Vec<Order${id}>) -> Result<Orders${id}, String> {
    let mut created = Orders${id}::new();
    created.archive = Some(Box::new(create_orders${distant.id}(Vec::new())?));
    for order in orders.into_iter().filter(is_valid) {
        created.add(order)?;
    }
    Ok(created)
}

/// The sum of the prices, to the nearest cent.
pub fn total_of${id}(prices: &[f64]) -> f64 {
    let total: f64 = prices.iter().sum();
    (total * 100.0).round() / 100.0
}

pub fn format_order${id}(id: &str, prices: &[f64]) -> String {
    let known = Orders${sibling.id}::new().has(id);
    format!("{id}, {}, {known}", total_of${id}(prices))
}

fn is_valid(order: &Order${id}) -> bool {
    !order.id.is_empty() && order.prices.iter().all(|price| *price >= 0.0)
}
`;
}
