<?php

namespace MediaWiki\Extension\Tickscope;

use MediaWiki\Hook\ParserFirstCallInitHook;
use Parser;
use Sanitizer;
use TitleFactory;

/** Turns <tickscope> into a block that the embed's script upgrades. */
class Tag implements ParserFirstCallInitHook {
	/** What an editor may set to place the example. */
	private const PLACING = [ 'id', 'class', 'style' ];

	/** What the embed reads from the block's data-* attributes. None is an address. */
	private const FOR_EMBED = [ 'bare', 'speed', 'stop', 'variants', 'image', 'markup' ];

	/** A wiki may turn the category off, so the special page finds pages by this. */
	private const PAGE_PROPERTY = 'tickscope';

	private TitleFactory $titles;

	public function __construct( TitleFactory $titles ) {
		$this->titles = $titles;
	}

	/** @param Parser $parser */
	public function onParserFirstCallInit( $parser ): void {
		$parser->setHook( 'tickscope', [ $this, 'render' ] );
	}

	/** @param array<string,string> $attributes */
	public function render( ?string $text, array $attributes, Parser $parser ): array {
		$parser->getOutput()->addModules( [ 'ext.tickscope' ] );
		$parser->getOutput()->setPageProperty( self::PAGE_PROPERTY, '' );
		$parser->addTrackingCategory( 'tickscope-tracking-category' );

		$attributes = array_map( static fn ( $value ) => self::plain( $value, $parser ), $attributes );
		$text = self::plain( $text, $parser );
		if ( ( $attributes['markup'] ?? '' ) === 'template' ) {
			// Parsoid, which VisualEditor uses, passes the argument with its <nowiki> tags.
			$text = preg_replace( '~^\s*<nowiki>(.*)</nowiki>\s*$~isD', '$1', $text );
		}
		// As in <pre>, an entity stands for its character.
		$scene = html_entity_decode( $text, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
		$place = Sanitizer::validateTagAttributes( self::only( self::PLACING, $attributes ), 'pre' );
		$block = self::block( $scene, $place, self::only( self::FOR_EMBED, $attributes ) );

		$picture = $this->picture( $attributes['image'] ?? '', $scene, $parser );
		if ( $picture !== null ) {
			// The picture shows wherever neither scripts nor picture.css arrive.
			$box = self::placed( 'tickscope-picture', self::only( [ 'class', 'style' ], $place ) );
			$block = "<div$box>$picture</div><div style=\"display:none\">$block</div>";
		}
		return [ "<div>$block</div>", 'markerType' => 'nowiki' ];
	}

	/** Through {{#tag:}}, what stood in <nowiki> arrives as a marker. */
	private static function plain( ?string $text, Parser $parser ): string {
		return $parser->killMarkers( $parser->getStripState()->unstripNoWiki( $text ?? '' ) );
	}

	private static function only( array $names, array $attributes ): array {
		return array_intersect_key( $attributes, array_flip( $names ) );
	}

	private static function placed( string $class, array $place ): string {
		$place['class'] = trim( "$class " . ( $place['class'] ?? '' ) );
		return Sanitizer::safeEncodeTagAttributes( $place );
	}

	/**
	 * The parser changes spaces in an element's text, but not in an attribute. The text is for
	 * readers without scripts.
	 */
	private static function block( string $scene, array $place, array $forEmbed ): string {
		$attributes = self::placed( 'tickscope', $place );
		foreach ( [ 'scene' => $scene ] + $forEmbed as $name => $value ) {
			$attributes .= " data-$name=\"" . htmlspecialchars( $value, ENT_QUOTES ) . '"';
		}
		return "<pre$attributes>" . htmlspecialchars( $scene, ENT_QUOTES ) . '</pre>';
	}

	/** The file as [[File:]] shows it, unresized, since a GIF's thumbnail may be a still. */
	private function picture( string $name, string $scene, Parser $parser ): ?string {
		$file = $this->titles->newFromText( $name, NS_FILE );
		if ( !$file || !$file->inNamespace( NS_FILE ) || $file->isExternal() ) {
			return null;
		}
		$alt = preg_match( '/^[ \t]*title[ \t]+(.+)/mi', $scene, $title )
			? '|alt=' . wfEscapeWikiText( trim( $title[1] ) )
			: '';
		$html = $parser->recursiveTagParseFully( "[[File:{$file->getText()}$alt]]" );
		return Parser::stripOuterParagraph( $html );
	}
}
