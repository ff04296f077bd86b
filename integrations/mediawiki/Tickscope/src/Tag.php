<?php

namespace MediaWiki\Extension\Tickscope;

use MediaWiki\Hook\ParserFirstCallInitHook;
use Parser;
use Sanitizer;

/** Turns <tickscope> into a block that the embed's script upgrades. */
class Tag implements ParserFirstCallInitHook {
	/** What an editor may set, to place the example. */
	private const ATTRIBUTES = [ 'id', 'class', 'style' ];

	/** @param Parser $parser */
	public function onParserFirstCallInit( $parser ): void {
		$parser->setHook( 'tickscope', [ self::class, 'render' ] );
	}

	/** @param array<string,string> $attributes */
	public static function render( ?string $text, array $attributes, Parser $parser ): array {
		$parser->getOutput()->addModules( [ 'ext.tickscope' ] );

		// Through {{#tag:}}, what stood in <nowiki> arrives as a marker.
		$text = $parser->killMarkers( $parser->getStripState()->unstripNoWiki( $text ?? '' ) );
		// As in <pre>, an entity stands for its character.
		$scene = html_entity_decode( $text, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
		$escaped = htmlspecialchars( $scene, ENT_QUOTES );

		$attributes = Sanitizer::validateTagAttributes(
			array_intersect_key( $attributes, array_flip( self::ATTRIBUTES ) ),
			'pre'
		);
		$attributes['class'] = trim( 'tickscope ' . ( $attributes['class'] ?? '' ) );
		$place = Sanitizer::safeEncodeTagAttributes( $attributes );

		// The parser changes spaces in an element's text, but not in an attribute. The text is
		// for readers without scripts.
		$html = "<div><pre$place data-scene=\"$escaped\">$escaped</pre></div>";
		return [ $html, 'markerType' => 'nowiki' ];
	}
}
