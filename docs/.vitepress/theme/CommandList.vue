<script>
import { data as commands } from './commands.data.js';

export default { data: () => ({ commands }) };
</script>

<template>
  <section v-for="entry in commands" :key="entry.command">
    <h2>{{ [entry.command, ...entry.arguments.map((each) => each.syntax)].join(' ') }}</h2>
    <p>{{ entry.summary }}. In the library: <code>{{ entry.method }}()</code></p>
    <ul>
      <li v-for="each in [...entry.arguments, ...entry.options]" :key="each.syntax">
        <code>{{ each.syntax }}</code>: {{ each.description }}
      </li>
    </ul>
  </section>
</template>
