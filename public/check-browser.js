// Tells a browser that is too old to run Hexwatch so, and keeps the app from starting. This file is not compiled, and
// is written in the JavaScript that every browser can read.
// biome-ignore-all lint: modern syntax would fail in the browsers that this file is for.
(function () {
  var supported =
    window.CSS &&
    CSS.supports('color', 'color-mix(in srgb, red, blue)') && // Chrome 111
    CSS.supports('selector(:has(a))') && // Firefox 121
    CSS.supports('height', '1lh') && // Safari 16.4
    Array.prototype.toSorted;
  if (supported) return;

  var message = document.createElement('p');
  message.setAttribute('role', 'alert');
  message.style.padding = '24px';
  message.textContent =
    'This browser is too old for Hexwatch, which needs iOS or Safari 16.4, Chrome 111 or Firefox 121, or later. ' +
    'Update the browser, or on an iPhone or iPad update iOS. Any campaign saved here is untouched.';
  document.body.replaceChild(message, document.getElementById('app'));
})();
