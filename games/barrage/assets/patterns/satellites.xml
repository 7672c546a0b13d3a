<?xml version="1.0"?>
<!-- Satellites: guns that circle and fire inwards. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <fire><direction type="absolute">$rand*360</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>2+4*$rank</times><action>
        <fire><direction type="sequence">360/(2+4*$rank)</direction><speed>1.6</speed><bullet label="orb-cyan"><action>
          <wait>34</wait>
          <changeDirection><direction type="relative">90</direction><term>1</term></changeDirection>
          <wait>1</wait>
          <changeDirection><direction type="sequence">1.7</direction><term>220</term></changeDirection>
          <repeat><times>10</times><action>
            <wait>20</wait>
            <fire><direction type="relative">-90</direction><speed>1.2</speed><bullet label="pellet-cyan"/></fire>
            <fire><direction type="aim">0</direction><speed>1.5</speed><bullet label="pellet-blue"/></fire>
          </action></repeat>
          <vanish/>
        </action></bullet></fire>
      </action></repeat>
      <wait>200-20*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
