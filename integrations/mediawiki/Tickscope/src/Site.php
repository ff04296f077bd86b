<?php

namespace MediaWiki\Extension\Tickscope;

use MediaWiki\Rest\Handler;
use MediaWiki\Rest\HttpException;
use MediaWiki\Rest\StringStream;

/**
 * Serves the wiki's own copy of the playground. From extensions/, MediaWiki's recommended nginx
 * set-up serves scripts and pictures, but no page and no scene.
 */
class Site extends Handler {
	/** Below rest.php. extension.json has a route for each depth of the site's folders. */
	public const PATH = '/tickscope/site/';

	private const FOLDER = __DIR__ . '/../site/';

	/** Each name starts with a letter or the like, so none leads out of the folder. */
	private const WITHIN_FOLDER = '~^(\w[\w.-]*/)*\w[\w.-]*$~D';

	/** Their names change with their content. */
	private const HASHED = '~^assets/|\.wasm$~';

	private const TYPES = [
		'css' => 'text/css; charset=utf-8',
		'gif' => 'image/gif',
		'html' => 'text/html; charset=utf-8',
		'js' => 'text/javascript; charset=utf-8',
		'json' => 'application/json',
		'png' => 'image/png',
		'svg' => 'image/svg+xml',
		'wasm' => 'application/wasm',
		'woff2' => 'font/woff2',
	];

	/** Scenes and licences. */
	private const OTHER_TYPE = 'text/plain; charset=utf-8';

	public function execute() {
		$name = $this->name();
		$response = $this->getResponseFactory()->create();
		$type = self::TYPES[pathinfo( $name, PATHINFO_EXTENSION )] ?? self::OTHER_TYPE;
		$response->setHeader( 'Content-Type', $type );
		$isHashed = preg_match( self::HASHED, $name );
		$response->setHeader( 'Cache-Control', $isHashed ? 'max-age=31536000, immutable' : 'no-cache' );
		$response->setBody( new StringStream( file_get_contents( self::FOLDER . $name ) ) );
		return $response;
	}

	public function needsWriteAccess() {
		return false;
	}

	/** A package may give every release's files the same time. */
	protected function getETag() {
		return '"' . md5_file( self::FOLDER . $this->name() ) . '"';
	}

	private function name(): string {
		$name = implode( '/', $this->getRequest()->getPathParams() );
		if ( $name === '' || substr( $name, -1 ) === '/' ) {
			$name .= 'index.html';
		}
		if ( !preg_match( self::WITHIN_FOLDER, $name ) || !is_file( self::FOLDER . $name ) ) {
			throw new HttpException( 'The playground has no such file', 404 );
		}
		return $name;
	}
}
