<?php

namespace MediaWiki\Extension\Tickscope;

use ExtensionRegistry;
use MediaWiki\Hook\EditPage__showEditForm_initialHook;
use MediaWiki\ResourceLoader\Context;
use MediaWiki\ResourceLoader\Hook\ResourceLoaderRegisterModulesHook;
use MediaWiki\ResourceLoader\ResourceLoader;

/** What the scripts need from the server, and those that only some wikis load. */
class Modules implements EditPage__showEditForm_initialHook, ResourceLoaderRegisterModulesHook {
	private const WORD_PREFIX = 'tickscope-embed-';

	private const VISUAL_EDITOR = [
		'localBasePath' => __DIR__ . '/../resources/visual-editor',
		'remoteExtPath' => 'Tickscope/resources/visual-editor',
		'packageFiles' => [ 'tool.js', 'node.js', 'dialog.js', 'tag.js' ],
		'styles' => 'dialog.css',
		'dependencies' => [
			'ext.tickscope',
			'ext.visualEditor.mwcore',
			'mediawiki.widgets',
			'oojs-ui.styles.icons-media',
		],
		'messages' => [
			'tickscope-title',
			'tickscope-starter',
			'tickscope-field-scene',
			'tickscope-field-scene-help',
			'tickscope-field-bare',
			'tickscope-field-speed',
			'tickscope-field-stop',
			'tickscope-field-variants',
			'tickscope-field-image',
			'tickscope-field-style',
			'tickscope-preview',
		],
		'es6' => true,
		'targets' => [ 'desktop', 'mobile' ],
	];

	/** It depends on VisualEditor's modules, so it may not be named without them. */
	public function onResourceLoaderRegisterModules( ResourceLoader $loader ): void {
		if ( ExtensionRegistry::getInstance()->isLoaded( 'VisualEditor' ) ) {
			$loader->register( 'ext.tickscope.visualEditor', self::VISUAL_EDITOR );
		}
	}

	/** @inheritDoc */
	public function onEditPage__showEditForm_initial( $editor, $out ): void {
		$hasToolbar = ExtensionRegistry::getInstance()->isLoaded( 'WikiEditor' );
		if ( $hasToolbar && $editor->contentModel === CONTENT_MODEL_WIKITEXT ) {
			$out->addModules( 'ext.tickscope.wikiEditor' );
		}
	}

	/** The loader's settings.json, in the reader's language. */
	public static function settings( Context $context, $config ): array {
		$english = json_decode( file_get_contents( __DIR__ . '/../i18n/embed/en.json' ), true );
		$words = [];
		foreach ( array_keys( $english ) as $key ) {
			if ( strpos( $key, self::WORD_PREFIX ) === 0 ) {
				$words[substr( $key, strlen( self::WORD_PREFIX ) )] = $context->msg( $key )->plain();
			}
		}
		$ownPlayground = $config->get( 'RestPath' ) . Site::PATH;
		return [
			'playground' => $config->get( 'TickscopePlayground' ) ?? $ownPlayground,
			'words' => $words,
		];
	}
}
