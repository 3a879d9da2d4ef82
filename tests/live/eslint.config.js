import js from '@eslint/js'
import globals from 'globals'

const OLDER_THAN_THE_CHECK = [
  '{classes,crashes,dungeons,fights,play,refusals,wilds}.test.js',
  '{player,soak,stack,tap,waiting}.js',
]

export default [{ ignores: OLDER_THAN_THE_CHECK }, js.configs.recommended, { languageOptions: { globals: globals.node } }]
