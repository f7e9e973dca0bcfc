import DefaultTheme from 'vitepress/theme';
import CommandList from './CommandList.vue';

export default {
  extends: DefaultTheme,
  // A page that imported it would show its script to whoever reads the Markdown outside the site.
  enhanceApp: ({ app }) => void app.component('CommandList', CommandList),
};
