// The 回执 tab. `pua install` puts the panel's `mountPanel` before this, and serves both as client.js.
window.__ModuleLoader__.load({
  id: 'dsh-pua-engine', // must be the package's name
  factory(require) {
    const { createElement, useEffect, useRef } = require('react')

    function Receipts() {
      const element = useRef(null)
      useEffect(() => mountPanel(element.current, new URL('api/pua.view', document.baseURI)), [])
      return createElement('div', { id: 'pua-receipts', ref: element, style: { width: '100%' } })
    }

    const tab = { name: 'conversation.view', id: 'pua-receipts', order: 30, label: () => '回执' }
    return {
      inject: ['slots'],
      apply: ctx => void ctx.slots.inject('conversation.view', () => ctx.slots.register(tab, Receipts)),
    }
  },
})
