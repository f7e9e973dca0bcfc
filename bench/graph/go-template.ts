import type { Imports, Module, Template } from './generated.ts';

export const goTemplate: Template = {
  language: 'Go',
  project: () => [['go.mod', 'module example.com/generated\n\ngo 1.22\n']],
  barrel: (pkg) => [
    `area${pkg}/doc.go`,
    `// Package area${pkg} keeps orders.\npackage area${pkg}\n`,
  ],
  base: (self) => [pathOf(self), baseText(self)],
  module: (self, imports) => [pathOf(self), moduleText(self, imports)],
};

function pathOf(self: Module): string {
  return `area${self.package}/orders${self.id}.go`;
}

function baseText({ id, package: pkg }: Module): string {
  return `package area${pkg}

type Service${id} struct {
	events []string
}

func (s *Service${id}) record(event string) int {
	s.events = append(s.events, event)
	return len(s.events)
}
`;
}

function moduleText(
  { id, package: pkg }: Module,
  { sibling, base, distant, core }: Imports,
): string {
  const others = [...new Set([core.package, distant.package])].filter((other) => other !== pkg);
  const from = (other: Module): string => (other.package === pkg ? '' : `area${other.package}.`);
  return `package area${pkg}

import (
	"fmt"
	"math"
	"strings"
${others.map((other) => `\t"example.com/generated/area${other}"\n`).join('')})

const mostOrders${id} = 100

type Order${id} struct {
	ID     string
	Prices []float64
	Note   string
}

// Orders${id} keeps the open orders of one account, and hands the rest to an archive.
type Orders${id} struct {
	Service${base.id}
	archive *${from(distant)}Orders${distant.id}
	open    map[string]Order${id}
}

func (o *Orders${id}) Add(order Order${id}) error {
	if len(o.open) >= mostOrders${id} {
		return fmt.Errorf("too many orders: %s", ${from(core)}FormatOrder${core.id}(order.ID, order.Prices))
	}
	o.open[order.ID] = order
	o.record("added")
	return nil
}

func (o *Orders${id}) Has(id string) bool {
	_, isOpen := o.open[id]
	return isOpen || o.archive.Has(id)
}

func (o *Orders${id}) Close(id string) float64 {
	order, isOpen := o.open[id]
	if !isOpen {
		return o.archive.Close(id)
	}
	delete(o.open, id)
	return TotalOf${sibling.id}(order.Prices)
}

func CreateOrders${id}(orders []Order${id}) (*Orders${id}, error) {
	archive, err := ${from(distant)}CreateOrders${distant.id}(nil)
	created := &Orders${id}{archive: archive, open: map[string]Order${id}{}}
	for _, order := range orders {
		if err == nil && order.isValid() {
			err = created.Add(order)
		}
	}
	return created, err
}

// TotalOf${id} is the sum of the prices, to the nearest cent.
func TotalOf${id}(prices []float64) (total float64) {
	for _, price := range prices {
		total += price
	}
	return math.Round(total*100) / 100
}

func FormatOrder${id}(id string, prices []float64) string {
	known, _ := CreateOrders${sibling.id}(nil)
	return fmt.Sprint(id, TotalOf${id}(prices), known.Has(id))
}

// GroupOrders${id} groups the orders by their notes.
func GroupOrders${id}(orders []Order${id}) map[string][]Order${id} {
	groups := map[string][]Order${id}{}
	for _, order := range orders {
		key := strings.ToLower(strings.TrimSpace(order.Note))
		groups[key] = append(groups[key], order)
	}
	return groups
}

func (order Order${id}) isValid() bool {
	return order.ID != "" && TotalOf${id}(order.Prices) >= 0
}
`;
}
