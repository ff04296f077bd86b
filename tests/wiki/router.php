<?php
// PHP's own server gives out only what MediaWiki's recommended nginx set-up does.

const SERVED = [
	'~^/(index|load|api|thumb|rest)\.php(/|$)~',
	'~^/images/~',
	'~^/resources/(assets|lib|src)/~',
	'~^/(skins|extensions)/.+\.(css|js|gif|jpg|jpeg|png|svg|wasm)$~',
];

foreach ( SERVED as $pattern ) {
	if ( preg_match( $pattern, strtok( $_SERVER['REQUEST_URI'], '?' ) ) ) {
		return false;
	}
}
http_response_code( 404 );
