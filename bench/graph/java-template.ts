import type { Imports, Module, Template } from './generated.ts';

export const javaTemplate: Template = {
  language: 'Java',
  project: () => [['build.gradle', "plugins {\n  id 'java-library'\n}\n"]],
  barrel: (pkg) => [pathOf(pkg, 'package-info'), `/** Keeps orders. */\npackage area${pkg};\n`],
  base: (self) => [pathOf(self.package, `Service${self.id}`), baseText(self)],
  module: (self, imports) => [pathOf(self.package, `Orders${self.id}`), moduleText(self, imports)],
};

function pathOf(pkg: number, name: string): string {
  return `src/main/java/area${pkg}/${name}.java`;
}

function baseText({ id, package: pkg }: Module): string {
  return `package area${pkg};

import java.util.ArrayList;
import java.util.List;

public abstract class Service${id} {
  private final List<String> events = new ArrayList<>();

  protected boolean remember(String event) {
    return events.add(event);
  }
}
`;
}

function moduleText(
  { id, package: pkg }: Module,
  { sibling, base, distant, core }: Imports,
): string {
  return `package area${pkg};

import static area${core.package}.Orders${core.id}.format${core.id};

import area${distant.package}.Orders${distant.id};
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Keeps the open orders of one account, and hands the rest to an archive. */
public class Orders${id} extends Service${base.id} {
  public record Order(String id, List<Double> prices, String note) {
    boolean isValid() {
      return !id.isEmpty() && prices.stream().allMatch(price -> price >= 0);
    }
  }

  private static final int MOST_ORDERS = 100;

  private final Map<String, Order> open = new HashMap<>();
  private final Orders${distant.id} archive;

  public Orders${id}(Orders${distant.id} archive) {
    this.archive = archive;
  }

  public static Orders${id} create(List<Order> orders) {
    var created = new Orders${id}(Orders${distant.id}.create(List.of()));
    orders.stream().filter(Order::isValid).forEach(order -> created.add(order));
    return created;
  }

  public Orders${id} add(Order order) {
    if (open.size() >= MOST_ORDERS) {
      throw new IllegalStateException("Too many orders: " + format${core.id}(order.id(), order.prices()));
    }
    open.put(order.id(), order);
    remember("added");
    return this;
  }

  public boolean has(String id) {
    return open.containsKey(id) || archive != null && archive.has(id);
  }

  public double close(String id) {
    Order order = open.remove(id);
    if (order == null) {
      return archive.close(id);
    }
    return Orders${sibling.id}.totalOf(order.prices());
  }

  /** The sum of the prices, to the nearest cent. */
  public static double totalOf(List<Double> prices) {
    double total = prices.stream().mapToDouble(Double::doubleValue).sum();
    return Math.round(total * 100) / 100.0;
  }

  public static String format${id}(String id, List<Double> prices) {
    boolean known = new Orders${sibling.id}(null).has(id);
    return id + ", " + totalOf(prices) + ", " + known;
  }

  /** Groups the open orders by their notes. */
  public Map<String, List<Order>> byNote() {
    return open.values().stream()
        .collect(Collectors.groupingBy(order -> order.note().trim().toLowerCase()));
  }
}
`;
}
