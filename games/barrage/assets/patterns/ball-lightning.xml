<?xml version="1.0"?>
<!-- Ball Lightning: globes that shed sparks as they go. -->
<bulletml>
  <action label="top">
    <repeat><times>9999</times><action>
      <fire><direction type="aim">0-(120/(2+4*$rank))*(2+4*$rank+1)/2</direction><speed>0</speed><bullet label="ghost"><action>
        <vanish/>
      </action></bullet></fire>
      <repeat><times>2+4*$rank</times><action>
        <fire><direction type="sequence">120/(2+4*$rank)</direction><speed>1.3</speed><bullet label="globe-gold"><action>
          <repeat><times>8</times><action>
            <wait>20</wait>
            <fire><direction type="relative">100</direction><speed>0.7</speed><bullet label="pellet-gold"/></fire>
            <fire><direction type="relative">-100</direction><speed>0.7</speed><bullet label="pellet-gold"/></fire>
          </action></repeat>
        </action></bullet></fire>
      </action></repeat>
      <wait>120-20*$rank</wait>
    </action></repeat>
  </action>
</bulletml>
