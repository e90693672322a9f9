// Forwards DeepSeek Harness's events to pua and applies the answers. It holds no rule.
import { openBridge } from './bridge.js'
import { answerCommand } from './command.js'
import { Conversation } from './conversation.js'
import { HOME } from './home.js'
import { setup } from './setup.js'

export const name = 'pua'
export const inject = ['commands', 'tools']

const LOADED = Symbol.for('pua.loaded') // our row and the plugin manager's may both be there
const MEDIA_HEADERS = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' }

// The host ends a call or a turn whose listener throws, so a fault of ours counts as silence.
async function quietly(work) {
  try {
    return await work()
  } catch {
    return undefined
  }
}

function registerCommand(ctx, find) {
  try {
    return ctx.commands.register({
      name: 'pua',
      description: setup.description,
      input: { hint: '[phrase] [--rounds N] | status | receipts | rank | list | help' },
      async handler(invocation) {
        const answer = await quietly(() => answerCommand(find(invocation.agent), invocation))
        return answer ?? { kind: 'error', text: setup.words.noAnswer }
      },
    })
  } catch {
    return () => {} // another plugin has the name, which costs the command and not the supervision
  }
}

function listen(ctx, find) {
  async function beforeStep({ agent, messages, step }, next) {
    const answered = (await quietly(() => find(agent).hearMessages(messages, step === 1))) ?? []
    if (step === 1 && answered.length && answered.length === messages.length) return { kind: 'enter', messages: [] }
    const decision = await next()
    return (await quietly(() => find(agent).amend(decision, answered))) ?? decision
  }

  // Outermost, so that no other plugin adds context to a turn that held only a query.
  ctx.on('agent/pre-step', beforeStep, { prepend: true })
  ctx.on('tools/pre-execute', async (exec, next) => (await quietly(() => find(exec.agent).screen(exec))) ?? next())
  ctx.on('agent/turn-stopping', ({ agent, signal }) => quietly(() => find(agent).stop(signal)))
  ctx.on('tools/result', (exec, result) => void quietly(() => find(exec.agent).noteResult(exec, result)))
  ctx.on('agent/inbox/discarded', ({ agent, message }) => void quietly(() => find(agent).settle(message.id, false)))
}

function serveView(web) {
  const bridge = openBridge('panel', setup.panel)
  web.effect(() => bridge.close)
  // `connection.fetch` is behind the host's login; `webServer` is not.
  web.connection.fetch.register({
    path: '/api/pua.view',
    methods: ['GET'],
    requestBody: 'buffered',
    async fetch(request) {
      const query = Object.fromEntries(new URL(request.url).searchParams)
      const { body, media_type, status } = (await bridge.ask(query, { env: HOME })) ?? {}
      const headers = { ...MEDIA_HEADERS, 'content-type': `${media_type ?? 'text/plain'}; charset=utf-8` }
      return new Response(body, { status: status ?? 503, headers })
    },
  })
}

export function apply(ctx) {
  if (globalThis[LOADED]) return
  globalThis[LOADED] = true
  const bridge = openBridge('dsh', setup.client)
  const conversations = new Map()

  function find(agent, reason = 'resume') {
    if (!conversations.has(agent.id)) {
      const { origin, parentSession } = agent.session.header
      const root = origin === 'subagent' ? (conversations.get(parentSession)?.root ?? parentSession) : agent.id
      conversations.set(agent.id, new Conversation(ctx, bridge, agent, root, reason))
    }
    return conversations.get(agent.id)
  }

  function end(id) {
    const conversation = conversations.get(id)
    conversations.delete(id)
    return quietly(() => conversation?.end())
  }

  ctx.effect(() => async () => {
    delete globalThis[LOADED]
    await Promise.all([...conversations.keys()].map(end))
    bridge.close()
  })
  ctx.on('agent/created', ({ agent, source }) => void quietly(() => find(agent, source)))
  ctx.on('agent/disposed', ({ agent }) => void end(agent.id))
  ctx.on('session/event', (session, event) => void quietly(() => conversations.get(session.id)?.noteEvent(event)))
  listen(ctx, find)
  ctx.effect(() => registerCommand(ctx, find))
  ctx.inject(['connection'], serveView)
}
