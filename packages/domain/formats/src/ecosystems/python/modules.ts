/** Distributions whose module has a name that cannot be told from theirs. */
const MODULES: Readonly<Record<string, string>> = {
  attrs: 'attr',
  beautifulsoup4: 'bs4',
  djangorestframework: 'rest_framework',
  'opencv-python': 'cv2',
  pillow: 'pil',
  protobuf: 'google',
  'scikit-image': 'skimage',
  'scikit-learn': 'sklearn',
};

/** What a distribution may be imported as, in lower case. */
export function pythonModulesOf(name: string): string[] {
  return [MODULES[name] ?? name, name, name.replace(/^(?:python-|py)|-(?:binary|python)$/, '')].map(
    (each) => each.replaceAll('-', '_'),
  );
}
